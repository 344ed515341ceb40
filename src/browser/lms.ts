import { courseScore, fromSuspendData, toSuspendData, type Progress } from '../course/progress';

/** The part of SCORM 1.2's API that is used here. */
interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

/** SCORM puts it in a window above this one, or above the one that opened it. */
function findApi(start: Window | null): ScormApi | null {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = at as Window & { API?: ScormApi };
      if (API) return API;
    } catch {
      // A window of another origin cannot be looked into, but one above it may be ours.
    }
  }
  return null;
}

/** Moodle commits with a request that throws where there is no network. */
function succeeds(call: () => string): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

type Values = Record<string, string>;

/** The learning management system that shows this page. */
export class Lms {
  readonly student: { id: string; name: string };
  /** From earlier visits, perhaps on other computers. */
  readonly progress: Progress[];
  readonly #api: ScormApi;
  /** The suspend data that the LMS is known to have. Null after a commit that failed. */
  #taken: string | null;

  private constructor(api: ScormApi) {
    this.#api = api;
    // SCORM writes a name as "Lee, Ann".
    const [family, ...given] = String(api.LMSGetValue('cmi.core.student_name') ?? '').split(',');
    const name = [...given, family].join(' ').replace(/\s+/g, ' ').trim();
    this.student = { id: String(api.LMSGetValue('cmi.core.student_id')), name };
    this.#taken = api.LMSGetValue('cmi.suspend_data') || toSuspendData([]);
    this.progress = fromSuspendData(this.#taken);
    // Both keep the LMS from taking a visit for a finished attempt.
    api.LMSSetValue('cmi.core.exit', 'suspend');
    if (['', 'not attempted'].includes(api.LMSGetValue('cmi.core.lesson_status'))) {
      api.LMSSetValue('cmi.core.lesson_status', 'incomplete');
    }
    addEventListener('pagehide', () => api.LMSFinish(''), { once: true });
  }

  static connect(): Lms | null {
    const api = findApi(window) ?? findApi((window.top?.opener ?? null) as Window | null);
    return api && String(api.LMSInitialize('')) === 'true' ? new Lms(api) : null;
  }

  /**
   * Sends what the LMS does not have yet, and returns whether it has it all. Never throws. Every
   * lesson's result is kept there, but only the `required` ones count for score and completion.
   */
  report(lessonIds: string[], all: Progress[], required = lessonIds): boolean {
    const own = all.filter(({ lesson }) => lessonIds.includes(lesson));
    const data = toSuspendData(own);
    if (data === this.#taken) return true;
    const score = courseScore(required, own);
    const finished = required.every((id) =>
      own.some(({ lesson, passed }) => lesson === id && passed),
    );
    const values = {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(score),
      'cmi.core.lesson_status': finished ? 'passed' : 'incomplete',
      'cmi.core.exit': 'suspend',
      'cmi.suspend_data': data,
    };
    // Each differs from its value above by as little as it can. If these are all that arrives, the
    // suspend data still reads the same, and its comma has the next visit report again.
    const nearly = {
      'cmi.core.score.min': '0.01',
      'cmi.core.score.max': '99.99',
      'cmi.core.score.raw': Math.abs(score - 0.01).toFixed(2),
      'cmi.core.lesson_status': finished ? 'incomplete' : 'browsed',
      'cmi.core.exit': '',
      'cmi.suspend_data': `${data},`,
    };
    const isTaken = (this.#taken !== null && this.#commit(values)) || this.#resend(values, nearly);
    this.#taken = isTaken ? data : null;
    return isTaken;
  }

  /**
   * Moodle sends only the values that have changed since the last commit, even if that commit failed.
   * So other values are committed first, and then every one of the true values counts as changed.
   */
  #resend(values: Values, others: Values): boolean {
    if (this.#commit(others)) return this.#commit(values);
    // Set but not committed, they go with the last commit, when the page is closed.
    this.#set(values);
    return false;
  }

  #set(values: Values): boolean {
    return Object.entries(values)
      .map(([name, value]) => succeeds(() => this.#api.LMSSetValue(name, value)))
      .every(Boolean);
  }

  /** An LMS that commits in the background says "true" even with no network. */
  #commit(values: Values): boolean {
    const isSet = this.#set(values);
    return succeeds(() => this.#api.LMSCommit('')) && isSet && navigator.onLine;
  }
}
