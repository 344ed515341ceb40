const WAYS = ['right', 'down', 'left', 'up'];

/** The directions of a dance that starts in the middle of a maze of this width. */
export function dance(width: number) {
  const ways = [];
  for (let side = (width - 1) / 2; side > 0; side -= 2) {
    for (let loop = 0; loop < 4; loop++) {
      for (let turn = 0; turn < 4; turn++) {
        for (let step = 0; step < side; step++) {
          ways.push(WAYS[(loop + turn) % 4]);
        }
      }
    }
  }
  return ways;
}
