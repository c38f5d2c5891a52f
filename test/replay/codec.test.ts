import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { button, command, kit, pointer, Rng, stick } from 'tamaya';
import { decodeReplay, encodeReplay, ReplayError, readReplay, record, replayText, verify } from 'tamaya/replay';
import { describe, expect, test } from 'vitest';
import { Hasher } from '../../src/math/hash.ts';
import { seal, unseal } from '../../src/replay/envelope.ts';
import { games, recordedRun } from '../support/classics.ts';
import { forSeeds } from '../support/seeds.ts';

const input = {
  move: stick(),
  fire: button({ every: 6 }),
  aim: pointer(),
  build: command({ tile: [-(2 ** 31), 2 ** 31 - 1], piece: ['cannon', '壁'] }),
  skip: command({}),
};

/** Its state is a running sum of every input, so that any input that a replay loses shows in the hash. */
const sponge = kit({ input, state: { score: 0 } }).game({
  id: 'sponge',
  field: [640.5, 360],
  update(w) {
    for (const letter of JSON.stringify(w.input))
      w.state.score = (w.state.score * 31 + letter.charCodeAt(0)) % 1_000_003;
  },
});

function recorded(ticks, inputAt, game = sponge, seed = 1) {
  const recording = record(game, { seed });
  for (let tick = 0; tick < ticks; tick++) recording.step(inputAt(tick));
  return recording.replay('test');
}

const plain = (replay) =>
  JSON.parse(JSON.stringify(replay, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value)));

test('any input survives the file and the link, and replays to the same hashes', () => {
  forSeeds(100, (rng) => {
    const maybe = (value) => (rng.chance(0.3) ? value : undefined);
    const order = () => ({
      tile: rng.pick([-(2 ** 31), 2 ** 31 - 1, rng.int(-9, 9)]),
      piece: rng.pick(['cannon', '壁']),
    });
    const frame = () => ({
      move: maybe({ x: rng.spread(1.2), y: rng.pick([0, -0, -0.001, 1, rng.spread(1)]) }),
      fire: maybe(rng.chance(0.8)),
      aim: maybe({ x: rng.spread(900), y: rng.spread(900) }),
      build: maybe(Array.from({ length: rng.int(0, 3) }, order)),
      skip: maybe([{}, {}]),
    });
    const replay = recorded(rng.pick([0, 1, 60, rng.int(0, 300)]), frame, sponge, rng.pick([0, -5, 2 ** 53 - 1]));
    for (const again of [
      decodeReplay(encodeReplay(replay)),
      readReplay(`https://example.org/#${replayText(replay)}`),
    ]) {
      expect(plain(again)).toEqual(plain(replay));
      expect(verify(sponge, again)).toEqual({ ok: true, ticks: replay.ticks, score: replay.score, hash: replay.hash });
    }
  });
});

describe('ten minutes', () => {
  const TICKS = 10 * 60 * 60;
  const sizeOf = (controls, inputAt) =>
    encodeReplay(recorded(TICKS, inputAt, kit({ input: controls }).game({ id: 'long', field: [640, 480] }))).length;

  test('of busy keys, changing eight times a second, are at most 10 kB', () => {
    const rng = new Rng(1);
    const held = { x: 0, y: 0, fire: false, focus: false };
    const size = sizeOf({ move: stick(), fire: button(), focus: button() }, () => {
      if (rng.chance(8 / 60)) {
        const key = rng.pick(['x', 'x', 'y', 'y', 'fire', 'focus']);
        held[key] = key.length > 1 ? !held[key] : held[key] ? 0 : rng.pick([-1, 1]);
      }
      return { move: { x: held.x, y: held.y }, fire: held.fire, focus: held.focus };
    });
    expect(size).toBeLessThanOrEqual(10_000);
  });

  test('of a pointer that never rests are at most 100 kB', () => {
    const rng = new Rng(1);
    const wander = (tick, pace) => 240 + 200 * Math.sin(tick / pace) + rng.spread(12);
    expect(
      sizeOf({ aim: pointer(), fire: button() }, (tick) => ({
        aim: { x: wander(tick, 13), y: wander(tick, 17) },
        fire: tick % 40 < 9,
      })),
    ).toBeLessThanOrEqual(100_000);
  });
});

describe('a bad file is refused with the cause', () => {
  const { replay } = recordedRun('boss', 'naive');
  const file = encodeReplay(replay);
  const changed = (at, byte) => file.map((old, i) => (i === at ? byte : old));

  /** The same file with another header and a checksum that fits. */
  function withHeader(parts) {
    const header = Buffer.from(
      JSON.stringify({ ...replay, tracks: undefined, hashes: undefined, controls: [], ...parts }),
    );
    return seal(Buffer.concat([Uint8Array.of(header.length | 0x80, header.length >> 7), header, Uint8Array.of(0)]));
  }

  test.each([
    ['empty', new Uint8Array(), 'not a Tamaya replay'],
    ['foreign', Buffer.from('\x89PNG\r\n'), 'not a Tamaya replay'],
    ['cut in its signature', file.subarray(0, 5), 'cut short'],
    ['cut', file.subarray(0, -1), `cut short: it has ${file.length - 1} of its ${file.length} bytes`],
    ['a cut link', replayText(replay).slice(0, -51), 'cut short'],
    ['altered', changed(100, file[100] ^ 1), 'altered or damaged'],
    ['added to', Buffer.concat([file, Buffer.from('\n')]), 'altered or damaged'],
    ['newer', changed(9, 2), 'has format 2, which needs a newer Tamaya'],
    ['too long', withHeader({ ticks: 6 * 60 * 60 * 60 + 1 }), 'longer than the limit of six hours'],
    ['without a seed', withHeader({ seed: 'one' }), 'its "seed" is missing or not valid'],
    ['named with terminal codes', withHeader({ game: '\x1b[2J' }), 'its "game" is missing or not valid'],
    ['too large as a file', new Uint8Array(64 * 1024 * 1024 + 1), 'larger than the limit of 64 MB'],
  ])('%s', (_what, bad, cause) => {
    expect(() => readReplay(bad)).toThrow(ReplayError);
    expect(() => readReplay(bad)).toThrow(cause);
  });

  test('small, but too large when unpacked', () => {
    const packed = deflateRawSync(Buffer.alloc(200 * 1024 * 1024));
    const words = new Int32Array(Math.ceil(packed.length / 4));
    new Uint8Array(words.buffer).set(packed);
    const hasher = new Hasher();
    hasher.column(words, words.length);
    const bomb = Buffer.concat([
      file.subarray(0, 10),
      new Uint8Array(Uint32Array.of(packed.length).buffer),
      Buffer.from(hasher.digest()),
      packed,
    ]);
    expect(() => readReplay(bomb)).toThrow('larger than the limit of 32 MB when unpacked');
  });

  function mutated(rng, bytes) {
    const list = [...bytes];
    list.splice(
      rng.int(0, list.length - 1),
      rng.int(0, 2),
      ...Array.from({ length: rng.int(0, 2) }, () => rng.int(0, 255)),
    );
    return Uint8Array.from(list);
  }

  test('whichever bytes are changed', () => {
    forSeeds(1000, (rng) => {
      const bad = mutated(rng, file);
      if (Buffer.compare(bad, file) !== 0) expect(() => readReplay(bad)).toThrow(ReplayError);
    });
  });

  test('or, if the checksum is forged too, never verifies with another result', () => {
    const seen = new Set();
    forSeeds(300, (rng) => {
      const bad = seal(mutated(rng, unseal(file)));
      try {
        const verdict = verify(games.boss.game, readReplay(bad));
        if (verdict.ok) expect(verdict).toMatchObject({ score: replay.score, hash: replay.hash });
        seen.add(verdict.ok);
      } catch (error) {
        expect(error).toBeInstanceOf(ReplayError);
        seen.add('refused');
      }
    });
    expect(seen).toEqual(new Set([true, false, 'refused']));
  });
});

test('a file of format 1 opens whole', () => {
  expect(plain(readReplay(readFileSync('test/fixtures/replay-format-1.tamaya')))).toEqual({
    game: 'sample',
    seed: -7,
    difficulty: 'hard',
    level: '',
    ticks: 130,
    score: 1200,
    outcome: 'won',
    hash: '0123456789abcdef',
    version: 'Tamaya 0.1.0',
    assisted: true,
    hashes: [1, 0xffff_ffff],
    tracks: [
      {
        name: 'move',
        type: 'stick',
        ticks: [1, 40],
        values: [
          [0, -256],
          [0, 97],
        ],
      },
      { name: 'fire', type: 'button', ticks: [1, 130], values: [[1, 0]] },
      { name: 'aim', type: 'pointer', ticks: [1], values: [[320], [180]] },
      {
        name: 'build',
        type: 'command',
        fields: { tile: [0, 9], piece: ['cannon', '壁'] },
        ticks: [5, 5],
        values: [
          [3, 4],
          [1, 0],
        ],
      },
    ],
  });
});
