import type { Atlas } from '../atlas.ts';
import { QUAD_SHADER } from './shaders.ts';
import { TableMesh, type View } from './table-mesh.ts';

/** All that the pen has drawn on one layer in this frame. */
export class QuadMesh extends TableMesh {
  private count = 0;

  constructor(atlas: Atlas, view: View) {
    super(QUAD_SHADER, 4, atlas, view);
  }

  clear(): void {
    this.count = 0;
  }

  /** Adds a quad, and returns where in `table.values` its sixteen numbers go. */
  add(): number {
    this.table.reserve(this.count + 1);
    return 16 * this.count++;
  }

  flush(): void {
    this.submit(this.count, this.count);
  }
}
