import { slugOf } from '../../course/course-file';
import { shorterForms } from '../../course/help-link';
import { MAX_LINK_LENGTH, packParcel, type Parcel } from '../../course/parcel';
import { firstPathOf } from './received';

export interface Handout {
  /** Null if it would be too long to survive mail and chat. */
  link: string | null;
  fileName: string;
  /** For the file, which always has the whole parcel. */
  packed: string;
}

export function handoutOf(parcel: Parcel, name: string): Handout {
  const packed = packParcel(parcel);
  const shorter = parcel.kind === 'work' ? shorterForms(parcel.work) : [];
  const link = [packed, ...shorter.map((work) => packParcel({ kind: 'work', work }))]
    .map((form) => `${location.href.split(/[?#]/)[0]}#/open/${form}${firstPathOf(parcel)}`)
    .find(({ length }) => length <= MAX_LINK_LENGTH);
  return { link: link ?? null, fileName: `${slugOf(name)}.dory`, packed };
}
