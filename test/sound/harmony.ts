const SCALES = { major: [0, 2, 4, 5, 7, 9, 11], minor: [0, 2, 3, 5, 7, 8, 10] };

export const above = (root, pitch) => (pitch - root + 120) % 12;

/** The notes that are outside their chord, and either long or outside the key too. */
export function strayNotes({ key, notes }) {
  const scale = SCALES[key.tones[1] === 3 ? 'minor' : 'major'];
  const isInKey = ({ pitches }) => pitches.every((pitch) => scale.includes(above(key.root, pitch)));
  const isInChord = ({ pitches, chord }) => pitches.every((pitch) => chord.tones.includes(above(chord.root, pitch)));
  const strays = notes.filter((note) => !isInChord(note) && (note.length > 0.25 || !isInKey(note)));
  return strays.map(({ part, at }) => `${part} at ${at}`);
}
