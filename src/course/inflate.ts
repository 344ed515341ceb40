import { Inflate } from 'fflate';

/** Null as soon as more than `limit` bytes have come out. */
export function inflateUpTo(packed: Uint8Array, limit: number): Uint8Array | null {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((chunk) => {
    size += chunk.length;
    chunks.push(chunk);
  });
  // Deflate grows at most about a thousandfold, so one step gives about `limit` bytes, or 1 MB.
  const step = Math.max(1024, Math.ceil(limit / 1024));
  for (let at = 0; at < packed.length; at += step) {
    inflate.push(packed.subarray(at, at + step), at + step >= packed.length);
    if (size > limit) return null;
  }
  const joined = new Uint8Array(size);
  chunks.reduce((at, chunk) => (joined.set(chunk, at), at + chunk.length), 0);
  return joined;
}
