/** The types of what a lesson's check.ts is given. A generate.ts needs none but its seed's. */
export const CHECK_TYPINGS = `
/** What a lesson's check.ts is given: export default function check({ start, end, trace }: CheckedRun) */
interface CheckedRun {
  start: CheckedWorld;
  end: CheckedWorld;
  trace: {
    /** One for each tick, with the square that Dory is on after it. */
    actions: {
      kind: 'move' | 'bump' | 'wait' | 'turn' | 'take' | 'put' | 'paint' | 'build';
      row: number;
      column: number;
      /** Of a move or a bump. */
      direction?: 'left' | 'right' | 'up' | 'down';
      /** Of a turn, or of a wall that is built. */
      side?: 'left' | 'right' | 'up' | 'down';
      /** Of the paint. */
      color?: string;
    }[];
    /** All that the console showed. */
    output: string;
    /** Whether Dory found Nemo. */
    found: boolean;
  };
}

interface CheckedWorld {
  width: number;
  height: number;
  dory: { row: number; column: number };
  nemo: { row: number; column: number } | null;
  facing: 'left' | 'right' | 'up' | 'down';
  /** Null is an endless bag. */
  bag: number | null;
  /** The piles. None is empty. */
  shells: { row: number; column: number; count: number }[];
  paint: { row: number; column: number; color: string }[];
  /** Each thin wall, as seen from the square above it or to its left. */
  walls: { row: number; column: number; side: 'right' | 'down' }[];
  /** By row, then column: the square's character in a maze file, such as '.' or '#'. */
  tileAt: string[][];
  /** By row, then column: how many shells lie there. */
  shellsAt: number[][];
  /** By row, then column: the color, or '' for none. */
  paintAt: string[][];
}
`;
