import { slugOf } from '../../course/course-source';
import { MAX_LINK_LENGTH, packParcel, type Parcel } from '../../course/parcel';
import { firstPathOf } from './received-page';

export interface Handout {
  /** Null if it would be too long to survive mail and chat. */
  link: string | null;
  fileName: string;
  packed: string;
}

export function handoutOf(parcel: Parcel, name: string): Handout {
  const packed = packParcel(parcel);
  const link = `${location.href.split(/[?#]/)[0]}#/open/${packed}${firstPathOf(parcel)}`;
  return {
    link: link.length > MAX_LINK_LENGTH ? null : link,
    fileName: `${slugOf(name)}.dory`,
    packed,
  };
}
