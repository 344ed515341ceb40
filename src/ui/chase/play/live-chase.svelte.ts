import type { HighScore } from '../../../browser/score-store';
import { isFleeEnding, nextLevel } from '../../../engine/chase';
import { glimpse } from '../../../engine/glimpse';
import { HUNTERS } from '../../../engine/hunters';
import { placeAlong, type RoadPosition } from '../../../engine/place';
import { totalOf } from '../../../engine/score';
import type { Hunt } from '../../../engine/state';
import type { Chase, Level, World } from '../../../engine/world';
import { pointOf, type Town } from '../../../maze/town';
import { formatCount, plural } from '../../../program/problem';
import type { SavedController } from '../../games/controllers';
import { scores } from '../../games/scores';
import { LiveGame } from '../../games/live-game.svelte';
import { livesLeft, MODES } from './words';

/** Points that float up from where they were won. */
export interface Prize {
  place: RoadPosition;
  points: number;
  /** From 0 to 1, when it is gone. */
  age: number;
}

const CAUGHT_SECONDS = 1.4;
const PRIZE_SECONDS = 1.1;

/** In squares a second. A large town has small squares and long ways, so Dory swims more of them. */
function speedIn({ maze }: Town): number {
  return Math.min(8, Math.max(5.5, Math.sqrt(maze.width * maze.height) / 5));
}

export class LiveChase extends LiveGame {
  highScores = $state.raw<HighScore[]>([]);
  prizes = $state.raw<Prize[]>([]);
  /** It names this game among the high scores. */
  began = $state(0);
  /** No move has been made in this game. */
  isFresh = $state(true);
  /** A controller has played some of this game. */
  byCode = $state(false);
  protected readonly speed: number;
  #beforeCatch: Hunt | null = null;

  constructor(readonly town: Town) {
    super();
    this.speed = speedIn(town);
    this.restart();
    void scores.highScores(town.id).then((kept) => (this.highScores = kept));
  }

  get levelNumber(): number {
    return (this.level.game as Chase).level;
  }

  /** While a catch is on view, the hunters as they were when it happened. */
  get hunt(): Hunt {
    return (this.phase === 'caught' ? this.#beforeCatch : null) ?? this.world.hunt!;
  }

  get total(): number {
    return totalOf(this.world.score);
  }

  restart(controller: SavedController | null = null): void {
    const { town } = this;
    this.began = Date.now();
    this.isFresh = true;
    this.byCode = false;
    const seed = Math.floor(Math.random() * 1e9);
    this.#open({ maze: town.maze, game: { kind: 'chase', seed, level: 1, town } }, controller);
  }

  goOn(): void {
    this.#open(nextLevel(this.level, this.world), this.controller);
  }

  override steer(bearing: number): void {
    if (this.phase === 'ready') this.#go();
    super.steer(bearing);
  }

  override frame(seconds: number): void {
    if (this.prizes.length > 0) {
      this.prizes = this.prizes
        .map((prize) => ({ ...prize, age: prize.age + seconds / PRIZE_SECONDS }))
        .filter(({ age }) => age < 1);
    }
    super.frame(seconds);
  }

  protected waited(): void {
    if (this.seconds < CAUGHT_SECONDS) return;
    if (this.world.outcome === 'lost') {
      return this.enter('over', `Game over, with ${plural(this.total, 'point')}.`);
    }
    this.view = this.play.view;
    this.enter(this.controller ? 'playing' : 'ready');
  }

  protected passed(world: World, before: World): void {
    const [hunt, earlier] = [world.hunt!, before.hunt!];
    if (this.total !== totalOf(before.score)) this.#record();
    if (hunt.mode !== earlier.mode) this.news = MODES[hunt.mode].news;
    if (isFleeEnding(hunt) && !isFleeEnding(earlier)) this.news = 'They are about to turn.';
    for (const { hunter, moment, points } of hunt.eaten) {
      this.prizes = [...this.prizes, { place: placeAlong(hunter.legs, moment), points, age: 0 }];
      this.news = `Dory caught the ${HUNTERS[hunter.id].name}, for ${formatCount(points)} points.`;
    }
    if (hunt.caught) {
      this.#beforeCatch = earlier;
      this.view = { ...glimpse(this.level, before, world, 1), progress: 1 };
      const { name } = HUNTERS[hunt.caught.hunter.id];
      this.enter('caught', `The ${name} caught Dory. ${livesLeft(world.lives)}.`);
    } else if (world.outcome === 'won') {
      const news = `Level ${this.levelNumber} cleared, with ${plural(this.total, 'point')}.`;
      this.prizes = [];
      this.enter('cleared', news);
    }
  }

  #open(level: Level, controller: SavedController | null): void {
    const { town } = this;
    this.setOut(level, { maze: town.maze, pointOf: (square) => pointOf(town, square) });
    this.prizes = [];
    this.enter('ready', `Level ${this.levelNumber}. Steer to start.`);
    if (controller) void this.handOver(controller, () => this.#go());
  }

  #go(): void {
    this.isFresh = false;
    this.byCode ||= this.controller !== null;
    this.enter('playing', `Go! ${plural(this.world.pearlsLeft, 'pearl')} to collect.`);
  }

  /** Called at every change of the score, so that no way of leaving a game can lose it. */
  #record(): void {
    const { total: score, levelNumber: level, began: at, town } = this;
    const entry = { score, level, at, byCode: this.byCode };
    void scores.addHighScore(town.id, entry).then((kept) => (this.highScores = kept));
  }
}
