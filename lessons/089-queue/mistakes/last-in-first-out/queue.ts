export class Queue {
  items: string[] = [];

  add(item: string) {
    this.items.push(item);
  }

  take() {
    return this.items.pop()!;
  }

  size() {
    return this.items.length;
  }
}
