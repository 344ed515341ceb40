/** Browsers refuse canvases that are much larger. */
const MAX_PIXELS_A_SIDE = 4200;

/** At twice the SVG's own size where that fits, which is sharp in print. */
export async function svgToPng(svg: string): Promise<Uint8Array> {
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
  await image.decode();
  const scale = Math.min(2, MAX_PIXELS_A_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
