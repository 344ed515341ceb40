// Loaded ahead of the command. It writes to standard error how many steps the sandbox counted.
let steps;
process.on('worker', (worker) =>
  worker.on('message', ({ part }) => (steps = part?.steps ?? steps)),
);
process.on('exit', () => steps === undefined || console.error(String(steps)));
