import type { Maze } from '../maze';
import type { Chances } from './generator-text';
import type { Grid } from './grid';
import type { Legend } from './legends';
import type { TextLine } from './lines';
import type { Preview } from './place-fish';

/** What the reader of a format with a symbol for each square hands to the importer. */
export interface Reading {
  /** A few words for the user. */
  format: string;
  grid: Grid;
  /** Left out where the symbols differ from file to file, and the table of legends decides. */
  legend?: Legend;
  /** Set where the reader made up the symbols, so that the user would not recognise them. */
  hidesSymbols?: boolean;
  /** The lines below the rows. Set, even if empty, wherever the file may be in our own format. */
  details?: TextLine[];
}

/** A part of the final world that a goal can judge. */
export type TargetAspect = 'position' | 'facing' | 'shells' | 'paint' | 'walls';

/** What the reader of a robot's world hands to the importer. */
export interface WorldReading {
  format: string;
  /** With one choice made for each of the `chances`. */
  world: Preview;
  /** A sentence for each thing that a maze cannot hold. */
  lost: string[];
  /** Has a key for each part that is judged. The position to end on is Nemo's. */
  goal?: Pick<Maze, 'shells' | 'walls'>;
  chances?: Chances;
}
