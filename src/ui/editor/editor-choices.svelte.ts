import { preferences } from '../../browser/web-storage';

/** A choice of yes or no that this browser remembers. */
class Choice {
  #on: boolean;

  constructor(private readonly key: string) {
    this.#on = $state(preferences.get(key) === 'on');
  }

  get on(): boolean {
    return this.#on;
  }

  set on(on: boolean) {
    this.#on = on;
    preferences.set(this.key, on ? 'on' : 'off');
  }
}

/** For tablets, whose keyboards Monaco does not always understand, and for some screen readers. */
export const plainEditor = new Choice('plain-editor');
export const tabLeaves = new Choice('tab-leaves-editor');
