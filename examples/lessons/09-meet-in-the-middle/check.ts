// An even width has two middles, so no single target would do.
export default function check({ start, end }: CheckedRun) {
  const count = end.shells.reduce((sum, pile) => sum + pile.count, 0);
  if (count !== 1) return `Dory left ${count} shells, but she should leave exactly one.`;
  const { row, column } = end.shells[0];
  if (row !== start.dory.row) return 'The shell should lie on the floor of the cave.';
  const toTheRight = end.width - 1 - column;
  if (Math.abs(column - toTheRight) > 1)
    return `The shell is not in the middle. The floor has ${column} squares to its left and ${toTheRight} to its right.`;
  if (end.dory.row !== row || end.dory.column !== column) return 'Dory should end on the shell.';
}
