import fc from 'fast-check';
import { button, command, kit, pointer, stick } from 'tamaya';
import { decodeReplay, encodeReplay, joinPieces, record, verify } from 'tamaya/replay';
import { expect, test } from 'vitest';

const input = { move: stick(), aim: pointer(), fire: button(), build: command({ size: [0, 9] }) };
const rules = kit({ input, state: { score: 0 } }).game({
  id: 'pieces',
  field: [100, 100],
  update(w) {
    w.state.score += w.input.aim.x + w.input.build.length;
  },
});

function playOn(recording, ticks) {
  for (let left = ticks; left > 0; left--) {
    const { tick } = recording.run.world;
    const build = tick % 59 === 0 ? [{ size: 1 }, { size: 2 }] : [];
    recording.step({ move: { x: tick % 90 < 45 ? 1 : 0, y: 0 }, aim: { x: tick % 100, y: 5 }, fire: tick > 70, build });
  }
}

test('pieces that were saved at any ticks join into the whole run', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 150 }), { minLength: 1 }), (lengths) => {
      const recording = record(rules);
      const pieces = lengths.map((length) => {
        const seconds = Math.floor(recording.run.world.tick / 60);
        playOn(recording, length);
        return decodeReplay(encodeReplay(recording.replay('1', seconds)));
      });
      expect(joinPieces(pieces)).toEqual(recording.replay('1'));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('pieces with different controls are refused', () => {
  const other = kit().game({ id: 'other', field: [100, 100] });
  expect(() => joinPieces([record(rules).replay(), record(other).replay()])).toThrow('do not belong together');
});

test('a fork is assisted, verifies, and leaves its parent alone', () => {
  const parent = record(rules);
  playOn(parent, 100);
  const before = parent.replay();
  const fork = parent.fork();
  playOn(fork, 100);
  expect(parent.replay()).toEqual(before);
  expect([fork.assisted, verify(rules, fork.replay())]).toMatchObject([true, { ok: true, ticks: 200 }]);
});
