import { Geometry, GlProgram, Mesh, Shader, UniformGroup } from 'pixi.js';
import type { Atlas } from '../atlas.ts';
import type { ShaderCode } from './shaders.ts';
import { Table } from './table.ts';

/** How the field maps to the canvas. All meshes share one. */
export class View {
  readonly group = new UniformGroup({
    uView: { value: new Float32Array(4), type: 'vec4<f32>' },
    uPixel: { value: 1, type: 'f32' },
  });

  /** Shows a field, moved by (x, y), with `zoom` screen pixels to each of its own. */
  aim([width, height]: readonly [number, number], x: number, y: number, zoom: number): void {
    this.group.uniforms.uView.set([2 / width, -2 / height, (2 * x) / width - 1, 1 - (2 * y) / height]);
    this.group.uniforms.uPixel = 1 / zoom;
    this.group.update();
  }
}

class BareQuads extends Geometry {
  quads = 0;

  override get vertexCount(): number {
    return 6 * this.quads;
  }
}

/** One draw call of any number of quads, each described by a record in a table. */
export class TableMesh {
  readonly table: Table;
  readonly mesh: Mesh<BareQuads, Shader>;
  private readonly shader: Shader;

  constructor(
    code: ShaderCode,
    texelsPerRecord: number,
    protected readonly atlas: Atlas,
    view: View,
  ) {
    this.table = new Table(texelsPerRecord);
    this.shader = new Shader({
      glProgram: GlProgram.from(code),
      resources: { uRecords: this.table.source, uFrames: atlas.table.source, uAtlas: atlas.source, view: view.group },
    });
    this.mesh = new Mesh({ geometry: new BareQuads(), shader: this.shader });
  }

  destroy(): void {
    this.mesh.geometry.destroy();
    this.mesh.destroy();
    this.shader.destroy();
    this.table.destroy();
  }

  protected submit(quads: number, records: number): void {
    this.mesh.visible = quads > 0;
    this.mesh.geometry.quads = quads;
    this.shader.resources.uRecords = this.table.source;
    this.shader.resources.uFrames = this.atlas.table.source;
    this.table.dropOutgrown();
    if (quads > 0) this.table.upload(records);
  }
}
