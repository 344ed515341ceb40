/** Attached to a box that scrolls, so that the keyboard can scroll it in every browser. */
export function scrollable(box: HTMLElement): void {
  box.tabIndex = 0;
}
