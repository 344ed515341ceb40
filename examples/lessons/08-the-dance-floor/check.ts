// Either colouring is right, so no single target would do.
export default function check({ end }: CheckedRun) {
  for (let row = 0; row < end.height; row++) {
    for (let column = 0; column < end.width; column++) {
      const color = end.paintAt[row][column];
      const square = `row ${row}, column ${column}`;
      if (color !== '' && color !== 'gold') return `The paint at ${square} is ${color}, not gold.`;
      const both = `are both ${color || 'bare'}. Exactly one of them should be gold.`;
      if (column > 0 && end.paintAt[row][column - 1] === color)
        return `The square at ${square} and the one to its left ${both}`;
      if (row > 0 && end.paintAt[row - 1][column] === color)
        return `The square at ${square} and the one above it ${both}`;
    }
  }
}
