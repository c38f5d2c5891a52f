/** A canvas in main memory, where it outlives a reset of the graphics card. */
export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const ctx = canvas.getContext('2d', { willReadFrequently: true });
  if (!ctx) throw new Error(`the browser refused a canvas of ${width}×${height} pixels`);
  return ctx;
}

/** Repeats the outermost pixels of a picture into the margin round it, so that tiles of it meet without a seam. */
export function extrude(ctx: CanvasRenderingContext2D, margin: number): void {
  const { canvas } = ctx;
  const { width, height } = canvas;
  ctx.resetTransform();
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(canvas, margin, 0, 1, height, 0, 0, margin, height);
  ctx.drawImage(canvas, width - margin - 1, 0, 1, height, width - margin, 0, margin, height);
  ctx.drawImage(canvas, 0, margin, width, 1, 0, 0, width, margin);
  ctx.drawImage(canvas, 0, height - margin - 1, width, 1, 0, height - margin, width, margin);
}
