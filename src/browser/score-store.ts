import type { DBSchema, IDBPDatabase } from 'idb';
import { lazyDatabase } from './database';
import { ownName } from './learner';

/** The version of the database. */
const SCORE_FORMAT = 1;
/** Of games by hand, and as many again of games by code. */
const HIGH_SCORES_KEPT = 5;

export interface RaceRecord {
  wins: number;
  losses: number;
  /** The quickest win, and the seed of its maze. */
  best: { seconds: number; seed: number } | null;
}

export interface HighScore {
  score: number;
  level: number;
  /** When the game began, in milliseconds since 1970. It tells one game from another. */
  at: number;
  byCode: boolean;
}

interface Schema extends DBSchema {
  /** By player, size, rival and speed. */
  races: { key: string; value: RaceRecord };
  /** By town id, highest first. */
  chases: { key: string; value: HighScore[] };
}

type Game = 'races' | 'chases';
type Value<G extends Game> = Schema[G]['value'];

export const NO_RACES: RaceRecord = { wins: 0, losses: 0, best: null };

/** Replaces an earlier score of the same game. Games by hand and by code never push each other out. */
export function withScore(scores: HighScore[], entry: HighScore): HighScore[] {
  const all = [...scores.filter(({ at }) => at !== entry.at), entry];
  all.sort((a, b) => b.score - a.score);
  return all.filter((score) => rankOf(all, score.at) <= HIGH_SCORES_KEPT);
}

/** A game's place among those of its own player, hand or code, from 1. It is 0 if it has none. */
export function rankOf(scores: HighScore[], game: HighScore['at']): number {
  const own = scores.find(({ at }) => at === game);
  return own ? scores.filter(({ byCode }) => byCode === own.byCode).indexOf(own) + 1 : 0;
}

/** The games' results in one course. Where the browser will not store, they last for the visit. */
export class ScoreStore {
  readonly #open: () => Promise<IDBPDatabase<Schema>>;
  readonly #unsaved = new Map<string, unknown>();

  /** `owner` is as in WorkStore. */
  constructor(owner: string) {
    this.#open = lazyDatabase<Schema>(
      ownName(`dorys-maze-scores/${owner}`),
      SCORE_FORMAT,
      (database) => {
        database.createObjectStore('races');
        database.createObjectStore('chases');
      },
    );
  }

  /** Some result is held in memory only. */
  get isUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  async races(key: string): Promise<RaceRecord> {
    return (await this.#read('races', key)) ?? NO_RACES;
  }

  /** `win` is null for a lost race. */
  addRace(key: string, win: RaceRecord['best']): Promise<RaceRecord> {
    return this.#update('races', key, ({ wins, losses, best } = NO_RACES) =>
      win
        ? { wins: wins + 1, losses, best: best && best.seconds <= win.seconds ? best : win }
        : { wins, losses: losses + 1, best },
    );
  }

  async highScores(town: string): Promise<HighScore[]> {
    return (await this.#read('chases', town)) ?? [];
  }

  addHighScore(town: string, entry: HighScore): Promise<HighScore[]> {
    return this.#update('chases', town, (scores = []) => withScore(scores, entry));
  }

  async #read<G extends Game>(game: G, key: string): Promise<Value<G> | undefined> {
    return (
      (this.#unsaved.get(`${game}/${key}`) as Value<G> | undefined) ??
      this.#open()
        .then((database) => database.get(game, key))
        .catch(() => undefined)
    );
  }

  /** In one transaction, so that two tabs lose none of each other's results. */
  async #update<G extends Game>(
    game: G,
    key: string,
    change: (old: Value<G> | undefined) => Value<G>,
  ): Promise<Value<G>> {
    const name = `${game}/${key}`;
    try {
      const { store, done } = (await this.#open()).transaction(game, 'readwrite');
      const write = async (): Promise<Value<G>> => {
        const value = change((this.#unsaved.get(name) as Value<G>) ?? (await store.get(key)));
        await store.put(value, key);
        return value;
      };
      const [value] = await Promise.all([write(), done]);
      this.#unsaved.delete(name);
      return value;
    } catch {
      const value = change(await this.#read(game, key));
      this.#unsaved.set(name, value);
      return value;
    }
  }
}
