/** After a longer stall the game is late, which is kinder than a leap into a hunter. */
const MAX_FRAME_SECONDS = 0.1;

/** Calls `onframe` before each repaint with the seconds since the last. Returns how to stop. */
export function everyFrame(onframe: (seconds: number) => void): () => void {
  let last: number | undefined;
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    onframe(Math.min((now - (last ?? now)) / 1000, MAX_FRAME_SECONDS));
    last = now;
  });
  return () => cancelAnimationFrame(request);
}
