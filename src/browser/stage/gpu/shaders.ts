// There are no vertex buffers. Each six vertices are one quad, which looks up its own record by its number.
import { TABLE_WIDTH } from './table.ts';

/** The GLSL of one program. */
export interface ShaderCode {
  readonly vertex: string;
  readonly fragment: string;
}

const VERTEX_START = `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D uRecords;
uniform highp sampler2D uFrames;
uniform vec4 uView;
out vec2 vPlace;

vec4 texel(highp sampler2D table, int index) {
  return texelFetch(table, ivec2(index & ${TABLE_WIDTH - 1}, index >> ${Math.log2(TABLE_WIDTH)}), 0);
}

vec2 cornerOf(int vertex) {
  return vec2((22 >> vertex) & 1, (52 >> vertex) & 1);
}

vec2 cutOut(int frame, vec2 corner) {
  vec4 inAtlas = texel(uFrames, 2 * frame);
  vec4 box = texel(uFrames, 2 * frame + 1);
  vPlace = inAtlas.xy + corner * inAtlas.zw;
  return box.xy + corner * box.zw;
}

vec4 project(vec2 place) {
  return vec4(place * uView.xy + uView.zw, 0.0, 1.0);
}
`;

const FRAGMENT_START = `#version 300 es
precision highp float;
uniform sampler2D uAtlas;
in vec2 vPlace;
out vec4 colour;
`;

/**
 * The table starts with two texels for each kind: (the record after its last bullet, frame, opacity, whether it
 * points where it goes) and (its turn as a vector, the first bullet's record, brightness). A bullet is one texel: its
 * place, and its heading times its size.
 */
export const BULLET_SHADER: ShaderCode = {
  vertex: `${VERTEX_START}
flat out vec4 vTint;

void main() {
  int quad = gl_VertexID / 6;
  int first = int(texel(uRecords, 1).z);
  int record = first + quad;
  int kind = 0;
  vec4 style = texel(uRecords, 0);
  while (record >= int(style.x) && kind + 2 < first) {
    kind += 2;
    style = texel(uRecords, kind);
  }
  vec4 bullet = texel(uRecords, record);
  vec2 heading = style.w > 0.0 ? bullet.zw : vec2(length(bullet.zw), 0.0);
  vec4 turn = texel(uRecords, kind + 1);
  vec2 along = mat2(turn.x, turn.y, -turn.y, turn.x) * heading;
  vec2 local = cutOut(int(style.y), cornerOf(gl_VertexID - 6 * quad));
  vTint = vec4(turn.www, style.z);
  gl_Position = project(bullet.xy + mat2(along.x, along.y, -along.y, along.x) * local);
}`,
  fragment: `${FRAGMENT_START}
flat in vec4 vTint;

void main() {
  colour = texture(uAtlas, vPlace) * vTint;
}`,
};

/**
 * A quad is four texels: (x, y, frame, flash), its two axes, its premultiplied tint, and for a frame of -1 the
 * rounded box that is drawn instead: (half width, half height, corner radius, stroke width or 0 to fill).
 */
export const QUAD_SHADER: ShaderCode = {
  vertex: `${VERTEX_START}
uniform float uPixel;
flat out vec4 vTint;
flat out vec4 vBox;
flat out vec2 vFlashAndPixel;

void main() {
  int quad = gl_VertexID / 6;
  vec2 corner = cornerOf(gl_VertexID - 6 * quad);
  vec4 head = texel(uRecords, 4 * quad);
  vec4 axes = texel(uRecords, 4 * quad + 1);
  vTint = texel(uRecords, 4 * quad + 2);
  vBox = texel(uRecords, 4 * quad + 3);
  vFlashAndPixel = vec2(head.w, 0.0);
  vec2 local;
  if (head.z < 0.0) {
    vFlashAndPixel.y = uPixel / max(length(axes.xy), 1e-4);
    local = vPlace = (2.0 * corner - 1.0) * (vBox.xy + vBox.w / 2.0 + vFlashAndPixel.y);
  } else {
    local = cutOut(int(head.z), corner);
  }
  gl_Position = project(head.xy + mat2(axes) * local);
}`,
  fragment: `${FRAGMENT_START}
flat in vec4 vTint;
flat in vec4 vBox;
flat in vec2 vFlashAndPixel;

void main() {
  if (vFlashAndPixel.y > 0.0) {
    vec2 beyond = abs(vPlace) - vBox.xy + vBox.z;
    float gap = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - vBox.z;
    if (vBox.w > 0.0) gap = abs(gap) - vBox.w / 2.0;
    colour = vTint * clamp(0.5 - gap / vFlashAndPixel.y, 0.0, 1.0);
  } else {
    vec4 paint = textureLod(uAtlas, vPlace, 0.0);
    colour = vec4(mix(paint.rgb, vec3(1.0, 0.96, 0.9) * paint.a, vFlashAndPixel.x), paint.a) * vTint;
  }
}`,
};
