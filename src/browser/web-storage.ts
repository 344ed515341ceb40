type Area = 'localStorage' | 'sessionStorage';

/** A browser that blocks or has filled its storage throws; then there is simply nothing there. */
function attempt<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

/** Small values under one prefix, for what may be lost without harm. */
export class WebStorage<Value> {
  constructor(
    private readonly area: Area,
    private readonly prefix: string,
  ) {}

  get(key: string): Value | undefined {
    return attempt(
      this.area,
      (storage) => JSON.parse(storage.getItem(this.prefix + key) ?? '') as Value,
    );
  }

  set(key: string, value: Value): void {
    attempt(this.area, (storage) => storage.setItem(this.prefix + key, JSON.stringify(value)));
  }

  delete(key: string): void {
    attempt(this.area, (storage) => storage.removeItem(this.prefix + key));
  }

  keys(): string[] {
    const keys = attempt(this.area, Object.keys) ?? [];
    return keys
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));
  }

  values(): Value[] {
    return this.keys().flatMap((key) => this.get(key) ?? []);
  }
}

/** Theme, speed and pane sizes, shared by all courses. */
export const preferences = new WebStorage<string>('localStorage', 'dorys-maze/1/preference/');
