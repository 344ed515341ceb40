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

/** In pixels. */
const CODE_SIZES = [11, 12, 13.5, 15, 17, 20, 24];
const USUAL_CODE_SIZE = 13.5;

class CodeSize {
  pixels = $state(
    CODE_SIZES.find((size) => String(size) === preferences.get('code-size')) ?? USUAL_CODE_SIZE,
  );

  change(step: 1 | -1): void {
    this.pixels = CODE_SIZES[CODE_SIZES.indexOf(this.pixels) + step] ?? this.pixels;
    preferences.set('code-size', String(this.pixels));
  }
}

export const codeSize = new CodeSize();
