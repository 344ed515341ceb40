export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median of `times` results, after `warmUps` that are thrown away. */
export async function medianOf(times, measure, warmUps = 0) {
  const values = [];
  for (let round = 0; round < warmUps + times; round++) values.push(await measure(round));
  return median(values.slice(warmUps));
}

/** Prints one line: what was measured, beside its baseline and the most that it may be. */
export function report(what, value, unit, most, baseline) {
  const figure = (number) => `${Number(number.toPrecision(3))} ${unit}`;
  const beside = baseline ? `; ${baseline[0]} ${figure(baseline[1])}` : '';
  console.log(
    `${value <= most ? 'holds ' : 'MISSES'} ${what}: ${figure(value)} (at most ${figure(most)}${beside})`,
  );
}

/** Node options that make a process print its peak memory, in MB, as the last line of stderr. */
export const PRINT_PEAK_MEMORY = [
  '--import',
  'data:text/javascript,import{isMainThread as m}from"node:worker_threads";m&&process.on("exit",()=>console.error(process.resourceUsage().maxRSS/1024))',
];
