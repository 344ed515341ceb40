import { MediaQuery } from 'svelte/reactivity';
import { preferences } from '../browser/web-storage';

export type ThemeName = 'light' | 'dark';

/** Follows the system until the learner chooses. */
class Theme {
  #chosen = $state(preferences.get('theme'));
  readonly #systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  get name(): ThemeName {
    const dark = this.#chosen ? this.#chosen === 'dark' : this.#systemIsDark.current;
    return dark ? 'dark' : 'light';
  }

  toggle(): void {
    this.#chosen = this.name === 'dark' ? 'light' : 'dark';
    preferences.set('theme', this.#chosen);
  }
}

export const theme = new Theme();
