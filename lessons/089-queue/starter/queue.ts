export class Queue {
  items: string[] = [];

  // add(item: string) puts an item at the back.

  // take() removes the item at the front, and returns it.

  // size() returns how many items are waiting.
}
