/** Returns its colours one after another, and then starts again. */
export class Brush {
  colors: string[];
  used = 0;

  constructor(colors: string[]) {
    this.colors = colors;
  }

  nextColor() {
    const color = this.colors[this.used % this.colors.length];
    this.used += 1;
    return color;
  }
}
