type Diver = { name: string; depth: number };

export function winner(divers: Diver[]): string {
  let best = divers[0];
  for (const diver of divers) {
    if (diver.depth > best.depth) {
      best = diver;
    }
  }
  return best.name;
}
