import ambusher from '../../maze/art/ambusher.svg';
import bag from '../../maze/art/bag.svg';
import coral2 from '../../maze/art/coral-2.svg';
import coral3 from '../../maze/art/coral-3.svg';
import coral from '../../maze/art/coral.svg';
import dory from '../../maze/art/dory.svg';
import fleeing from '../../maze/art/fleeing.svg';
import hunter from '../../maze/art/hunter.svg';
import jellyfish from '../../maze/art/jellyfish.svg';
import nemo from '../../maze/art/nemo.svg';
import paint from '../../maze/art/paint.svg';
import pearl from '../../maze/art/pearl.svg';
import shark from '../../maze/art/shark.svg';
import shell from '../../maze/art/shell.svg';
import together from '../../maze/art/together.svg';
import turtle from '../../maze/art/turtle.svg';
import wanderer from '../../maze/art/wanderer.svg';

export const ART = {
  bag,
  // A second name, because each name is kept in one size.
  emptyBag: bag,
  coral,
  coral2,
  coral3,
  dory,
  hunter,
  jellyfish,
  nemo,
  paint,
  pearl,
  powerPearl: pearl,
  shark,
  shell,
  together,
  // Like Dory, the turtle looks right. The hunters, named as in HUNTERS, look left.
  turtle,
  pursuer: hunter,
  wanderer,
  ambusher,
  fleeing,
};
export type SpriteName = keyof typeof ART;

const images = new Map<string, HTMLImageElement>();

export const spritesLoaded: Promise<unknown> = Promise.allSettled(
  Object.entries(ART).map(async ([name, src]) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    images.set(name, image);
  }),
);

/** Drawing an SVG is slow, so each is kept as pixels in the size that was last asked for. */
export class Sprites {
  readonly #drawn = new Map<SpriteName, HTMLCanvasElement>();

  get(name: SpriteName, cssPixels: number): HTMLCanvasElement {
    // Twice the size stays sharp when it is turned, or drawn between pixels.
    const size = Math.ceil(cssPixels * Math.max(2, devicePixelRatio));
    const kept = this.#drawn.get(name);
    if (kept?.width === size) return kept;
    const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const image = images.get(name);
    if (!image) return canvas;
    canvas.getContext('2d')!.drawImage(image, 0, 0, size, size);
    this.#drawn.set(name, canvas);
    return canvas;
  }
}
