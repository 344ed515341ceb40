export interface Step<Via> {
  to: number;
  cost: number;
  via: Via;
}

/** Dijkstra's search. Gives null where every way costs more than `most`. */
export function cheapestWay<Via>(
  start: number,
  goal: number,
  stepsFrom: (place: number) => Step<Via>[],
  most = Infinity,
): Via[] | null {
  const reached = new Map<number, { cost: number; from: number; via?: Via }>();
  reached.set(start, { cost: 0, from: start });
  // Searches here are so local that scanning the frontier beats keeping a heap.
  const frontier = new Map([[start, 0]]);
  while (frontier.size > 0) {
    let [here, least] = [start, Infinity];
    frontier.forEach((cost, place) => {
      if (cost < least) [here, least] = [place, cost];
    });
    if (here === goal) {
      const way: Via[] = [];
      for (let at = goal; at !== start; at = reached.get(at)!.from) way.push(reached.get(at)!.via!);
      return way.reverse();
    }
    frontier.delete(here);
    for (const { to, cost: extra, via } of stepsFrom(here)) {
      const cost = least + extra;
      if (cost > most || cost >= (reached.get(to)?.cost ?? Infinity)) continue;
      reached.set(to, { cost, from: here, via });
      frontier.set(to, cost);
    }
  }
  return null;
}
