import {
  allLearners,
  currentLearner,
  currentLearnerId,
  giveTabTo,
  isPageOutdated,
  sittings,
  thisTab,
  type Sitting,
} from '../../browser/learner';
import { arrivals } from '../sharing/arrivals.svelte';

/** With no key or click for this long, someone else may have sat down. */
const IDLE_MS = 20 * 60_000;
const LOOK_EVERY_MS = 10_000;

/** Is confirmed in a tab whose learner has asked to make way for someone else. */
export const NOBODY = '';

const lockName = (): string => `dorys-maze-open/${currentLearnerId()}`;

/** Whether the person at the computer is known to be this page's learner. */
class Presence {
  name = $state('');
  /** The page is covered until someone says who they are. */
  isAsking = $state(false);
  isInLms = false;
  /** The page is about to reload by itself, and must first finish what it is doing. */
  isLeaving = false;
  #confirmed: (() => void) | undefined;
  /** Stands in for the stored sitting where the browser will not store. */
  #unstored: Sitting | undefined;

  get sitting(): Sitting | undefined {
    return this.#unstored ?? sittings.get('sitting');
  }

  /** Settles once the learner's work may be shown. */
  async begin(isInLms: boolean): Promise<void> {
    this.isInLms = isInLms;
    const isSameSession =
      thisTab.get('confirmed') === currentLearnerId() || (await this.#hasOtherTab());
    const isKnown = isSameSession && this.#isStillHere();
    const confirmed = new Promise<void>((resolve) => (this.#confirmed = resolve));
    const hasLeft = thisTab.get('confirmed') === NOBODY;
    if (isKnown || !(this.#isShared() || hasLeft))
      this.confirm(isKnown ? this.sitting!.since : undefined);
    else this.isAsking = true;

    const look = (): void => this.look();
    for (const event of ['storage', 'pageshow', 'visibilitychange'])
      addEventListener(event, look, true);
    for (const event of ['pointerdown', 'keydown', 'wheel'])
      addEventListener(event, () => this.#onActivity(), { capture: true, passive: true });
    setInterval(look, LOOK_EVERY_MS);
    await confirmed;
    // The browser lets go of it when the tab closes, which is how a new tab knows a new session.
    navigator.locks
      ?.request(lockName(), { mode: 'shared' }, () => new Promise(() => {}))
      .catch(() => {});
    arrivals.news = thisTab.get('news') ?? '';
    thisTab.delete('news');
  }

  /** This page's learner is at the computer. */
  confirm(since = Date.now()): void {
    giveTabTo(currentLearnerId());
    thisTab.set('confirmed', currentLearnerId());
    this.#sit(since);
    this.isAsking = false;
    this.look();
    this.#confirmed?.();
  }

  /** Takes in a new name, and what has happened in other tabs. */
  look(): void {
    if (this.isLeaving) return;
    if (isPageOutdated()) {
      this.isAsking = this.isLeaving = true;
      giveTabTo(NOBODY);
      return location.reload();
    }
    this.name = currentLearner().name;
    if (this.#isShared() && !this.#isStillHere()) this.isAsking = true;
  }

  #onActivity(): void {
    if (this.#isStillHere() && Date.now() - this.sitting!.activeAt < LOOK_EVERY_MS) return;
    this.look();
    if (!this.isAsking) this.#sit(this.#isStillHere() ? this.sitting!.since : Date.now());
  }

  #sit(since: number): void {
    const sitting = { learner: currentLearnerId(), since, activeAt: Date.now() };
    sittings.set('sitting', sitting);
    this.#unstored = sittings.get('sitting')?.activeAt === sitting.activeAt ? undefined : sitting;
  }

  #isShared(): boolean {
    const all = allLearners();
    return !this.isInLms && (all.length > 1 || all.some(({ name }) => name));
  }

  #isStillHere(): boolean {
    const { sitting } = this;
    return (
      sitting?.learner === currentLearnerId() && Math.abs(Date.now() - sitting.activeAt) < IDLE_MS
    );
  }

  async #hasOtherTab(): Promise<boolean> {
    const locks = await navigator.locks?.query().catch(() => undefined);
    return locks?.held?.some(({ name }) => name === lockName()) ?? false;
  }
}

export const presence = new Presence();
