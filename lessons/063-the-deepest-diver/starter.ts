type Diver = { name: string; depth: number };

export function winner(divers: Diver[]): string {
  // This always picks the first diver.
  return divers[0].name;
}
