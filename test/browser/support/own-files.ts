// Images and sounds such as an author would bring, as data URLs.

const INKS = { R: '#FF0000', G: '#00FF00', B: '#0000FF', Y: '#FFFF00', '.': '#00000000' };

/** A picture from rows of letters, a pixel each. It needs a browser. */
export function png(...rows) {
  const canvas = Object.assign(document.createElement('canvas'), { width: rows[0].length, height: rows.length });
  const ctx = canvas.getContext('2d');
  for (const [y, row] of rows.entries()) {
    for (const [x, ink] of [...row].entries()) Object.assign(ctx, { fillStyle: INKS[ink] }).fillRect(x, y, 1, 1);
  }
  return canvas.toDataURL();
}

/** Tones, each `[hz, seconds]`, one after another. `sides` has the amplitude of each channel. */
export function wav(tones, { sides = [0.5], rate = 22_050 } = {}) {
  const samples = tones.flatMap(([hz, seconds]) =>
    Array.from({ length: seconds * rate }, (_, i) =>
      sides.map((side) => 32_767 * side * Math.sin((2 * Math.PI * hz * i) / rate)),
    ).flat(),
  );
  const text = (letters) => new TextEncoder().encode(letters);
  const block = 2 * sides.length;
  const parts = [
    text('RIFF'),
    Uint32Array.of(36 + 2 * samples.length),
    text('WAVEfmt '),
    Uint32Array.of(16),
    Uint16Array.of(1, sides.length),
    Uint32Array.of(rate, rate * block),
    Uint16Array.of(block, 16),
    text('data'),
    Uint32Array.of(2 * samples.length),
    Int16Array.from(samples),
  ];
  const bytes = parts.flatMap(({ buffer }) => Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)));
  return `data:audio/wav;base64,${btoa(bytes.join(''))}`;
}
