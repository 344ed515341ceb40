export class Queue {
  items: string[] = [];

  // add(item: string) puts an item at the back.

  // take() removes the item at the front, and gives it back.

  // size() gives back how many items are waiting.
}
