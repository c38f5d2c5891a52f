import { EMITTER, TARGET } from '../bots/index.ts';
import type { Run } from '../index.ts';

/** More paths than this make a file that viewers choke on, and a picture that shows no more. */
const MOST_PATHS = 20_000;
/** A path is followed this far outside the field, in case it comes back. */
const OUTSIDE = 200;
const PANEL = { width: 400, height: 500, caption: 30, gap: 12, perRow: 4 };

interface Path {
  firedAt: number;
  /** Corners, as x and y in turn. The last one moves on while the bullet flies straight. */
  points: number[];
  dx: number;
  dy: number;
  seenAt: number;
}

const escaped = (text: string): string =>
  text
    .replace(/[^ -~\u00a0-\ud7ff\u{10000}-\u{10ffff}]/gu, '?')
    .replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const short = (value: number): number => Math.round(value * 10) / 10;

/** Notes where each bullet of one pattern flies. */
export class PathRecorder {
  private readonly paths = new Map<number, Path>();
  private tick = 0;
  private isCut = false;

  constructor(private readonly title: string) {}

  record({ world, bullets }: Run): void {
    this.tick = world.tick;
    const kinds = bullets.map(({ kind }) => kind);
    world.each(kinds, ({ id, x, y, vx, vy }) => {
      const path = this.paths.get(id);
      if (path) this.extend(path, x, y, vx, vy);
      else if (this.paths.size < MOST_PATHS)
        this.paths.set(id, { firedAt: this.tick, points: [x, y], dx: NaN, dy: NaN, seenAt: this.tick });
      else this.isCut = true;
    });
  }

  /** One panel of the picture. The colour of a path tells when it was fired, from cyan to pink. */
  panel(): string {
    const lines: string[] = [];
    const heads: string[] = [];
    for (const { firedAt, points, seenAt } of this.paths.values()) {
      const hue = Math.round(185 + (150 * firedAt) / this.tick);
      const corners = points.map(short);
      if (corners.length > 2) lines.push(`<polyline stroke="hsl(${hue},90%,68%)" points="${corners.join(' ')}"/>`);
      if (seenAt === this.tick) heads.push(`M${corners.slice(-2).join(' ')}h0`);
    }
    const opacity = Math.max(0.12, Math.min(0.9, 9 / Math.sqrt(lines.length))).toFixed(2);
    const { width, height } = PANEL;
    const title = this.title.length > 44 ? `…${[...this.title].slice(-43).join('')}` : this.title;
    return `<svg width="${width}" height="${height}"><rect width="${width}" height="${height}" fill="#0E1830"/>
<g fill="none" stroke-width="0.8" stroke-opacity="${opacity}">${lines.join('\n')}</g>
<path d="${heads.join('')}" stroke="#F2EBDD" stroke-width="3" stroke-linecap="round"/>
<circle cx="${EMITTER.x}" cy="${EMITTER.y}" r="6" fill="#070A14" stroke="#FFD25A" stroke-width="2"/>
<path d="M${TARGET.x} ${TARGET.y - 8}l7 15l-7 -4l-7 4z" fill="#4FE3F0" stroke="#070A14"/></svg>
<text y="${height + 20}">${escaped(title)}${this.isCut ? ` (first ${MOST_PATHS})` : ''}</text>`;
  }

  private extend(path: Path, x: number, y: number, vx: number, vy: number): void {
    const { points } = path;
    const isStraight = Math.abs(vx * path.dy - vy * path.dx) < 1e-9 && vx * path.dx + vy * path.dy > 0;
    const isFar = (at: number, size: number): boolean => at < -OUTSIDE || at > size + OUTSIDE;
    const wasFar = isFar(points[points.length - 2], PANEL.width) || isFar(points[points.length - 1], PANEL.height);
    path.seenAt = this.tick;
    if ((vx === 0 && vy === 0) || (wasFar && (isFar(x, PANEL.width) || isFar(y, PANEL.height)))) return;
    if (isStraight) points.length -= 2;
    points.push(x, y);
    path.dx = vx;
    path.dy = vy;
  }
}

/** An SVG document with the panels side by side. */
export function picture(panels: readonly string[]): string {
  const { width, height, caption, gap, perRow } = PANEL;
  const across = Math.min(perRow, panels.length) * (width + gap) + gap;
  const down = Math.ceil(panels.length / perRow) * (height + caption + gap) + gap;
  const placed = panels.map((panel, i) => {
    const x = gap + (i % perRow) * (width + gap);
    const y = gap + Math.floor(i / perRow) * (height + caption + gap);
    return `<g transform="translate(${x} ${y})">${panel}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" font-family="sans-serif" font-size="14" fill="#F2EBDD">
<rect width="100%" height="100%" fill="#070A14"/>
${placed.join('\n')}
</svg>
`;
}
