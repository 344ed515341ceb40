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

/** The learning management system that shows this page. */
export class Lms {
  readonly studentId: string;
  /** From earlier visits, perhaps on other computers. */
  readonly progress: Progress[];
  readonly #api: ScormApi;

  private constructor(api: ScormApi) {
    this.#api = api;
    this.studentId = api.LMSGetValue('cmi.core.student_id');
    this.progress = fromSuspendData(api.LMSGetValue('cmi.suspend_data'));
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

  /** Returns whether the LMS took it. */
  report(lessonIds: string[], all: Progress[]): boolean {
    const own = all.filter(({ lesson }) => lessonIds.includes(lesson));
    const finished = own.filter(({ passed }) => passed).length === lessonIds.length;
    const answers = Object.entries({
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(courseScore(lessonIds, own)),
      'cmi.core.lesson_status': finished ? 'passed' : 'incomplete',
      'cmi.suspend_data': toSuspendData(own),
    }).map(([name, value]) => this.#api.LMSSetValue(name, value));
    return [...answers, this.#api.LMSCommit('')].every((answer) => String(answer) === 'true');
  }
}
