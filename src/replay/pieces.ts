import { SECOND } from '../index.ts';
import { damaged } from './bytes.ts';
import type { Replay } from './replay.ts';
import { cutAfter, outlines } from './tracks.ts';

/**
 * Puts together a run that was saved as it went on. The first piece is `recording.replay(version)`, and each later
 * one is `recording.replay(version, seconds)` with the number of full seconds that had been saved before it.
 */
export function joinPieces(pieces: readonly Replay[]): Replay {
  const tracks = pieces[0].tracks.map((track) => cutAfter(track, 0));
  const hashes: number[] = [];
  let ticks = 0;
  for (const [index, piece] of pieces.entries()) {
    if (JSON.stringify(outlines(piece.tracks)) !== JSON.stringify(outlines(tracks)))
      throw damaged('its pieces do not belong together');
    const length = index === pieces.length - 1 ? piece.ticks : piece.hashes.length * SECOND;
    for (const [control, track] of tracks.entries()) {
      const more = cutAfter(piece.tracks[control], length);
      for (const [entry, tick] of more.ticks.entries()) {
        track.ticks.push(ticks + tick);
        for (const [part, list] of track.values.entries()) list.push(more.values[part][entry]);
      }
    }
    for (const hash of Array.from(piece.hashes)) hashes.push(hash);
    ticks += length;
  }
  return { ...pieces[pieces.length - 1], ticks, tracks, hashes };
}
