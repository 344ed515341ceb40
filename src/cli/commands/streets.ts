export async function streetsCommand(file: string): Promise<number> {
  throw new Error(file);
}
