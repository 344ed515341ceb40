export class Queue {
  items: string[] = [];

  add(item: string) {
    this.items.push(item);
  }

  take() {
    return this.items[0];
  }

  size() {
    return this.items.length;
  }
}
