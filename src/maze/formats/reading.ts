import type { Grid } from './grid';
import type { Legend } from './legends';

/** What a format's reader hands to the importer. */
export interface Reading {
  /** A few words for the user. */
  format: string;
  grid: Grid;
  /** Left out where the symbols differ from file to file, and the table of legends decides. */
  legend?: Legend;
  /** Set where the reader made up the symbols, so that the user would not recognise them. */
  hidesSymbols?: boolean;
  /** Why the start or the goal may be missing. */
  remark?: string;
}
