import { USUAL_VIEW } from '../documents/sheet.ts';
import type { Exhibit } from '../gallery/index.ts';
import { FIELD } from '../limits.ts';
import type { Picture } from '../sandbox/protocol.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { type Extras, Projector } from './projector.ts';

/** Pixels to a pixel of the field. */
const POSTER_SCALE = 0.9;
const PHOTOGRAPH_SCALE = 3;

async function pictureOf(sandbox: Sandbox, { source, poster }: Exhibit): Promise<Picture | undefined> {
  const take = { ...USUAL_VIEW, source, moves: new Float64Array() };
  while (true) {
    const reply = await sandbox.ask({ type: 'picture', take, time: poster, withPaths: false });
    if (reply.type !== 'unfinished') return reply.type === 'picture' ? reply : undefined;
  }
}

/** Runs each of the gallery's patterns to its best moment, and hands over a small picture of it. */
export async function printPosters(
  exhibits: readonly Exhibit[],
  onPoster: (exhibit: Exhibit, address: string) => void,
): Promise<void> {
  const projector = await Projector.open();
  const sandbox = new Sandbox();
  projector.stage.resize(...FIELD, POSTER_SCALE);
  for (const exhibit of exhibits) {
    const picture = await pictureOf(sandbox, exhibit);
    if (picture) onPoster(exhibit, projector.print(picture).toDataURL('image/jpeg', 0.92));
  }
  sandbox.close();
  projector.stage.destroy();
}

/** A large PNG of a picture, the same whatever the size of the screen. */
export async function photograph(picture: Picture, extras: Extras): Promise<Blob | null> {
  const projector = await Projector.open();
  projector.stage.resize(...FIELD, PHOTOGRAPH_SCALE);
  const canvas = projector.print(picture, extras);
  projector.stage.destroy();
  return new Promise((resolve) => canvas.toBlob(resolve));
}
