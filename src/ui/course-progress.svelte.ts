import type { Progress, WorkStore } from '../browser/work-store';
import type { Verdict } from '../course/verdict';

export class CourseProgress {
  #all = $state.raw<Progress[]>([]);

  constructor(private readonly store: WorkStore) {}

  of(lesson: string): Progress | undefined {
    return this.#all.find((progress) => progress.lesson === lesson);
  }

  /** Where storage is blocked there is no progress to show, and the editor says why. */
  async refresh(): Promise<void> {
    this.#all = await this.store.progress().catch(() => []);
  }

  async record(lesson: string, { passed, score }: Verdict): Promise<void> {
    await this.store.recordResult(lesson, passed, score);
    await this.refresh();
  }
}
