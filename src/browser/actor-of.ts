import type { ActorKind, Cue, Instance, Kinds, World } from '../index.ts';

/** The actor that a cue concerns, if it is of one of these kinds and still alive. */
export function actorOf<K extends ActorKind>(cue: Cue, kinds: Kinds<K>, world: World): Instance<K> | undefined {
  return world.all(kinds).find((actor) => 'id' in actor && actor.id === cue.actorId);
}
