export class Queue<Item> {
  private readonly items: Item[] = [];
  private front = 0;

  add(item: Item): void {
    this.items.push(item);
  }

  take(): Item | undefined {
    return this.size() > 0 ? this.items[this.front++] : undefined;
  }

  size(): number {
    return this.items.length - this.front;
  }
}
