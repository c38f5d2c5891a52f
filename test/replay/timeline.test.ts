import { button, kit, start } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { decodeReplay, encodeReplay, REPLAY_LIMITS, record, Timeline, verify } from 'tamaya/replay';
import { describe, expect, test } from 'vitest';
import { games, recordedRun } from '../support/classics.ts';
import { forSeeds } from '../support/seeds.ts';

describe.each(['circles', 'boss', 'machine-gun', 'cannons'])('a replay of %s', (id) => {
  const { game, bots } = games[id];
  const { result, replay } = recordedRun(id);

  test('verifies to the result of the run, with no hidden state', () => {
    const { ticks, score, hash } = result;
    expect(verify(game, decodeReplay(encodeReplay(replay)), { hiddenState: true })).toEqual({
      ok: true,
      ticks,
      score,
      hash,
    });
  });

  test('gives the state and the cues of the straight run at any tick, sought in any order', () => {
    const run = start(game);
    const nextInput = pilot(run, bots.skilled);
    const straight = [{ hash: run.hash(), cues: [] }];
    while (!run.world.outcome) {
      const cues = [];
      run.step(nextInput(), cues);
      straight.push({ hash: run.hash(), cues });
    }
    const timeline = new Timeline(game, replay);
    const starts = run.checkpoints.map(({ tick }) => tick);
    forSeeds(25, (rng) => {
      const tick = rng.pick([
        rng.int(0, replay.ticks - 1),
        rng.pick(starts),
        Math.max(0, rng.pick(starts) - 1),
        replay.ticks - 1,
      ]);
      expect(timeline.seek(tick).hash()).toBe(straight[tick].hash);
      const cues = [];
      expect({ hash: timeline.seek(tick + 1, cues).hash(), cues }).toEqual(straight[tick + 1]);
    });
    expect([-9, Infinity].map((tick) => timeline.seek(tick).world.tick)).toEqual([0, replay.ticks]);
    expect(timeline.marks.filter(({ type }) => type === 'phase').map(({ tick }) => tick)).toEqual(starts);
  });
});

describe('a lost boss fight', () => {
  const { game, bots } = games.boss;
  const { replay } = recordedRun('boss', 'naive');

  test('has a mark for each death', () => {
    const timeline = new Timeline(game, replay);
    expect([timeline.load(100), timeline.loaded, timeline.load()]).toEqual([false, 100, true]);
    const deaths = timeline.marks.filter(({ type }) => type === 'death');
    expect(deaths.map(({ tick }) => timeline.seek(tick).world.state.lives)).toEqual([4, 3, 2, 1, 0]);
  });

  test('can be taken over and won, which verifies but is no record', () => {
    const recording = new Timeline(game, replay).takeOver(345);
    const nextInput = pilot(recording.run, bots.skilled);
    while (!recording.run.world.outcome) recording.step(nextInput());
    const rescued = decodeReplay(encodeReplay(recording.replay()));
    expect([rescued.outcome, rescued.assisted, verify(game, rescued).ok, verify(game, replay).ok]).toEqual([
      'won',
      true,
      true,
      true,
    ]);
  });

  test('that was cut off can be resumed, and is still a record', () => {
    const whole = new Timeline(game, replay);
    const playTo = (recording, end) => {
      while (recording.run.world.tick < end) recording.step(whole.inputAt(recording.run.world.tick + 1));
      return recording.replay('test');
    };
    const part = decodeReplay(encodeReplay(playTo(record(game), 777)));
    expect(playTo(new Timeline(game, part).takeOver(Infinity), replay.ticks)).toEqual(replay);
  });

  test.each([
    [{ score: 999_999 }, `it claims to be lost with a score of 999999, but is lost with a score of ${replay.score}`],
    [{ outcome: 'won' }, 'it claims to be won'],
    [{ seed: 2 }, 'it first differs in second 1 (0:01)'],
    [{ ticks: replay.ticks + 1 }, 'it first differs in second'],
    [{ hashes: replay.hashes.with(11, 0) }, 'it first differs in second 12 (0:12)'],
    [{ game: 'circles' }, 'it is a replay of "circles", not of "boss"'],
    [{ difficulty: 'lunatic' }, 'the game has no difficulty "lunatic"'],
    [{ tracks: replay.tracks.slice(1) }, 'it was recorded with other controls'],
  ])('does not verify with forgery %#', (forged, error) => {
    expect(verify(game, { ...replay, ...forged })).toEqual({ ok: false, error: expect.stringContaining(error) });
  });
});

describe('hidden state', () => {
  const { actor, game } = kit({ state: { score: 0 } });
  const Boss = actor('boss');
  const outside = {};
  const phases = (...updates) => updates.map((update, i) => ({ name: `act ${i + 1}`, timeout: 100, update }));
  const rest = () => {};

  test.each([
    [
      'a counter',
      { setup: () => (outside.count = 0), phases: phases(rest, (w) => (w.state.score = ++outside.count), rest) },
    ],
    [
      'an actor kept in a variable',
      { setup: (w) => (outside.boss = w.spawn(Boss, { x: 0, y: 0 })), phases: phases(rest, () => outside.boss.x++) },
    ],
    [
      'a choice made once',
      {
        setup: (w) => (outside.mood = w.rng.next()),
        phases: phases(rest, rest, (w) => (w.state.score = outside.mood)),
      },
    ],
  ])('such as %s replays from the start, and is still found', (_what, options) => {
    const rules = game({ id: 'leaky', field: [99, 99], ...options });
    const recording = record(rules);
    while (!recording.run.world.outcome) recording.step();
    expect(verify(rules, recording.replay()).ok).toBe(true);
    expect(verify(rules, recording.replay(), { hiddenState: true }).error).toMatch(
      /^the rules keep hidden state: resumed in phase "act \d"/,
    );
  });
});

describe('a recording', () => {
  const { game } = kit({ input: { fire: button() } });

  test('ends at the last full second before an exception, and is not cut by input that was refused', () => {
    const rules = game({ id: 'brittle', field: [99, 99], update: (w) => w.tick === 150 && w.end('drawn') });
    const recording = record(rules);
    expect(() => recording.step({ jump: true })).toThrow('there is no input');
    expect(() => {
      while (true) recording.step({ fire: recording.run.world.tick % 7 === 0 });
    }).toThrow('at tick 150');
    expect(verify(rules, decodeReplay(encodeReplay(recording.replay())))).toMatchObject({ ok: true, ticks: 120 });
  });

  test('keeps the first six hours of a longer run, which plays on', () => {
    const recording = record(game({ id: 'endless', field: [99, 99] }));
    while (recording.run.world.tick < REPLAY_LIMITS.ticks + 100) recording.step();
    expect(decodeReplay(encodeReplay(recording.replay())).ticks).toBe(REPLAY_LIMITS.ticks);
  });
});
