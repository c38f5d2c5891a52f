/** The side in pixels of the canvas that the draw workload fills. It is small because rasterising is not timed. */
export const CANVAS_SIDE = 64;

/** Returns a function that waits until everything submitted to a canvas has been drawn. */
export function finisher(canvas: HTMLCanvasElement): () => void {
  const gl = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')) as WebGLRenderingContext;
  const pixel = new Uint8Array(4);
  return () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
}

/** A picture for the peers' sprites. */
export function dot(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = '#FF5C9E';
  context.ellipse(8, 8, 7, 4, 0, 0, 2 * Math.PI);
  context.fill();
  return canvas;
}
