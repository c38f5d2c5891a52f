/** The side in pixels of the canvas that the draw workload fills. It is small because rasterising is not timed. */
export const CANVAS_SIDE = 64;

/**
 * Keeps rasterising out of the way: every draw call is still made, with all its data, but draws one triangle. In
 * software it would otherwise take a hundred times as long as the work that is timed. Returns a function that waits
 * until the canvas has caught up.
 */
export function withoutRasterising(canvas: HTMLCanvasElement): () => void {
  const gl = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')) as WebGL2RenderingContext;
  const { drawArrays, drawElements, drawArraysInstanced } = gl;
  gl.drawArrays = (mode, first) => drawArrays.call(gl, mode, first, 3);
  gl.drawElements = (mode, _count, type, offset) => drawElements.call(gl, mode, 3, type, offset);
  gl.drawArraysInstanced = (mode, first) => drawArraysInstanced.call(gl, mode, first, 3, 1);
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
