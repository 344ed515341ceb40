import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** What the player's hands do. Bearings are in radians: 0 is right, and a quarter turn is down. */
export interface Hands {
  steer(bearing: number): void;
  /** The bearing of the key that is still down, or null. */
  hold(bearing: number | null): void;
  togglePause(): void;
  /** The tab was hidden. */
  pause(): void;
}

const [RIGHT, DOWN, LEFT, UP] = [0, Math.PI / 2, Math.PI, -Math.PI / 2];
/** By the key's place, so that WASD keeps its shape on any layout. */
const BEARING_OF_KEY: Record<string, number> = {
  ArrowRight: RIGHT,
  ArrowDown: DOWN,
  ArrowLeft: LEFT,
  ArrowUp: UP,
  KeyD: RIGHT,
  KeyS: DOWN,
  KeyA: LEFT,
  KeyW: UP,
};
/** In radians: 40 degrees. */
const SLANT = 0.7;
/** In CSS pixels. A shorter stroke is a tap. */
const MIN_FLING = 22;
/** In radians. A stroke that wavers by less is still the same fling. */
const WAVER = 0.6;

/** Two keys at once mean the slant between them, a little nearer to the later one. */
function bearingOf(keys: string[]): number | null {
  const [later, earlier] = keys.toReversed().map((key) => BEARING_OF_KEY[key]!);
  if (later === undefined) return null;
  return later + SLANT * Math.round(Math.sin((earlier ?? later) - later));
}

function followKeys(board: HTMLElement, hands: Hands): (() => void)[] {
  let down: string[] = [];
  const setDown = (keys: string[]): void => {
    down = keys;
    hands.hold(bearingOf(keys));
  };
  // A list keeps the focus after a choice with the mouse, but the keys are then meant for Dory.
  let isPointing = false;
  const press = (event: KeyboardEvent): void => {
    const { code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Tab') isPointing = false;
    if ((target as Element).closest('input, textarea, dialog')) return;
    if (target instanceof HTMLSelectElement && !isPointing) return;
    const steers = Object.hasOwn(BEARING_OF_KEY, code);
    const pauses = /^(p|Escape)$/i.test(event.key) || (code === 'Space' && target === board);
    if (!steers && !pauses) return;
    event.preventDefault();
    if (event.repeat) return;
    if (!steers) return hands.togglePause();
    const keys = [...down.filter((key) => key !== code), code];
    hands.steer(bearingOf(keys)!);
    setDown(keys);
  };
  return [
    on(window, 'keydown', press),
    on(window, 'pointerdown', () => (isPointing = true)),
    on(window, 'keyup', ({ code }) => setDown(down.filter((key) => key !== code))),
    on(window, 'blur', () => setDown([])),
  ];
}

/** A fling counts as soon as it is long enough, and a finger that stays down can fling again. */
function followFlings(board: HTMLElement, hands: Hands): (() => void)[] {
  let stroke: { id: number; x: number; y: number; bearing: number | null } | null = null;
  const begin = ({ pointerId, clientX, clientY, button }: PointerEvent): void => {
    if (button === 0) stroke = { id: pointerId, x: clientX, y: clientY, bearing: null };
  };
  const move = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (stroke?.id !== pointerId) return;
    const [x, y] = [clientX - stroke.x, clientY - stroke.y];
    if (Math.hypot(x, y) < MIN_FLING) return;
    const bearing = Math.atan2(y, x);
    const last = stroke.bearing;
    const isNew = last === null || Math.cos(bearing - last) < Math.cos(WAVER);
    stroke = { id: pointerId, x: clientX, y: clientY, bearing: isNew ? bearing : last };
    if (isNew) hands.steer(bearing);
  };
  return [
    on(board, 'pointerdown', begin),
    on(window, 'pointermove', move),
    on(window, 'pointerup', () => (stroke = null)),
    on(window, 'pointercancel', () => (stroke = null)),
  ];
}

/** Keys work anywhere on the page but in a field that is being typed in; flings start on the board. */
export function controls(hands: Hands): Attachment<HTMLElement> {
  return (board) => {
    const ends = [
      ...followKeys(board, hands),
      ...followFlings(board, hands),
      on(document, 'visibilitychange', () => document.hidden && hands.pause()),
    ];
    return () => ends.forEach((end) => end());
  };
}
