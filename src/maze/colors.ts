import NAMED from 'color-name';

/** On the web, darkgray is lighter than gray. Karel's two, which have a space, lie either side of it. */
const KARELS: Record<string, string> = { 'dark gray': '#4d4d4d', 'light gray': '#cccccc' };

/** As `#rrggbb`, or null if this is no colour. Two colours look the same if they agree in this. */
export function hexOf(color: string): string | null {
  if (/^#[\da-f]{6}$/.test(color)) return color;
  if (/^#[\da-f]{3}$/.test(color)) return color.replace(/\w/g, '$&$&');
  const name = color.replace(' grey', ' gray');
  if (Object.hasOwn(KARELS, name)) return KARELS[name]!;
  const joined = name.replaceAll(' ', '');
  if (!Object.hasOwn(NAMED, joined)) return null;
  const parts = NAMED[joined as keyof typeof NAMED];
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** A colour of the web, by name or as `#f80`, in the form that a world keeps. Null if it is none. */
export function readColor(text: string): string | null {
  const color = text
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();
  return hexOf(color) && color;
}
