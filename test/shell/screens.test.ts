import fc from 'fast-check';
import { button, kit, stick } from 'tamaya';
import { afterEach, expect, test, vi } from 'vitest';
import { bots } from '../../games/classics/boss/bots.ts';
import boss from '../../games/classics/boss/rules.ts';
import { cabinet } from '../../src/browser/cabinet.ts';
import { readAddress } from '../../src/browser/shell/address.ts';
import { layOut } from '../../src/browser/shell/layout.ts';
import { brief, flier, rig } from './rig.ts';

const graded = kit().game({ id: 'graded', field: [100, 100], difficulties: ['easy', 'normal', 'hard'] });

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('a cabinet of rules alone gets a title, controls and its lives', () => {
  const { title, scheme, panel, phaseNames } = cabinet({ rules: boss });
  expect(title).toBe('Boss');
  expect(scheme).toMatchObject({ axes: [{ name: 'move', hand: 'move' }], buttons: [{ name: 'fire', role: 'fire' }] });
  expect(panel.map((row) => row.value({ state: boss.state }))).toEqual([5]);
  expect(phaseNames[1]).toBe('Fans');
});

test('controls that a player could not work are a mistake', () => {
  const buttons = Object.fromEntries([...'abcdef'].map((name) => [name, button()]));
  expect(() => cabinet({ rules: flier(buttons) })).toThrow('"flier" has 7 buttons, but a player has 6');
  expect(() => cabinet({ rules: flier({ a: stick(), b: stick() }) })).toThrow('has 3 sticks and pointers');
});

test('the bot plays behind the title, unheard and unrecorded, and starts again when it is done', () => {
  const { shell, mixer, frames, status } = rig(boss, { bots }, '');
  frames(600);
  expect(status().screen).toBe('title');
  expect(status().score).toBeGreaterThan(0);
  const first = shell.machine.session;
  while (shell.machine.session === first) frames(100, 8);
  expect(mixer.afterTick).not.toHaveBeenCalled();
  expect(shell.store.saved.records).toEqual([]);
});

test('reduced motion stills the demo and turns shake off', () => {
  const { shell, stage, frames, status } = rig(boss, {}, '');
  shell.update({ reducedMotion: true });
  const { tick } = status();
  frames(60);
  expect(status().tick).toBe(tick);
  expect(stage.settings).toEqual({ shake: false, flashes: true, hitboxes: false, reducedMotion: true });
});

test('options reach the stage and the mixer', () => {
  const { shell, stage, mixer } = rig(flier());
  shell.store.choose({ flashes: false, hitboxes: true, master: 0.1, music: 0.2, effects: 0.3 });
  expect(stage.settings).toEqual({ shake: true, flashes: false, hitboxes: true, reducedMotion: false });
  expect(mixer.setVolumes).toHaveBeenLastCalledWith({ master: 0.1, music: 0.2, effects: 0.3 });
});

test('a finished run is recorded once, with the slowest speed that it used', () => {
  const { shell, frames } = rig(brief);
  shell.store.choose({ speed: 0.5 });
  frames(4);
  shell.store.choose({ speed: 1 });
  frames(100);
  expect(shell.store.saved.records).toMatchObject([{ game: 'brief', seed: 5, score: 70, ticks: 10, speed: 0.5 }]);
  expect(shell.machine.state.isBest).toBe(true);
  shell.play();
  frames(100);
  expect(shell.machine.state).toMatchObject({ screen: 'over', isBest: false });
});

test('a game that is not scored stays out of the records', () => {
  const { shell, frames, status } = rig(brief, { scored: false });
  frames(100);
  expect([status().screen, shell.store.saved.records]).toEqual(['over', []]);
});

test('an alarm goes up on its cue and comes down two seconds of play later', () => {
  const rules = kit().game({ id: 'alarm', field: [100, 100], update: (w) => w.tick === 5 && w.cue('danger') });
  const { shell, frames } = rig(rules, { banners: { danger: { text: 'Look out', alarm: true } } });
  const texts = [4, 1, 119, 1].map((count) => {
    frames(count);
    return shell.machine.readout.banner?.text;
  });
  expect(texts).toEqual([undefined, 'Look out', 'Look out', undefined]);
});

function oops() {
  throw new RangeError('oops');
}

test.each([
  ['setup', { setup: oops }, {}, 0],
  ['an update', { update: (w) => w.tick === 7 && oops() }, {}, 7],
  ['a panel row', {}, { panel: [{ label: 'Row', value: (w) => (w.tick === 9 ? oops() : 0) }] }, 9],
])('an exception in %s stops the game with its message, tick and seed', (_, hooks, options, tick) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const { shell, frames, status } = rig(kit().game({ id: 'faulty', field: [100, 100], ...hooks }), options);
  frames(60);
  expect(shell.machine.state).toEqual({ screen: 'error', message: 'RangeError: oops', tick, seed: 5 });
  expect(status()).toMatchObject({ screen: 'error', tick });
  expect(logged).toHaveBeenCalledTimes(1);
});

test('a game cannot be resumed while its picture is lost', () => {
  const { shell, status, down } = rig(flier());
  shell.setPictureLost(true);
  down('Escape');
  expect(status().screen).toBe('paused');
  shell.setPictureLost(false);
  down('Escape');
  expect(status().screen).toBe('playing');
});

test('the address presets a run', () => {
  const { shell, world } = rig(graded, {}, '?game=graded&seed=-12&difficulty=hard&lang=ja&play');
  expect([shell.machine.session.run.seed, world().difficulty, shell.language]).toEqual([-12, 'hard', 'ja']);
});

test.each(['game=nope', 'seed=1.5', 'seed=', 'seed=99999999999999999999', 'difficulty=brutal', 'lang=fr'])(
  'the address %s is ignored, and the player is told',
  (query) => {
    const { complaint, seed, difficulty, language } = readAddress(query, [cabinet({ rules: graded })]);
    expect(complaint.en).toContain(query);
    expect([seed, difficulty, language]).toEqual([undefined, undefined, undefined]);
  },
);

test('the daily seed is the date', () => {
  vi.useFakeTimers({ now: new Date(2027, 2, 4, 23, 59) });
  const { shell } = rig(flier(), {}, '');
  shell.machine.setup.seedMode = 'daily';
  shell.play();
  expect(shell.machine.session.run.seed).toBe(20270304);
});

test('in any window a field fits, keeps its shape, and covers whole device pixels', () => {
  const side = fc.integer({ min: 360, max: 3840 });
  const viewports = fc.record({ width: side, height: side, pixelRatio: fc.constantFrom(1, 1.25, 1.5, 2, 3) });
  const fields = fc.constantFrom([400, 500], [640, 360], [400, 600]);
  fc.assert(
    fc.property(viewports, fields, (viewport, field) => {
      const { width, height } = layOut(viewport, field, 'panels');
      expect(width).toBeLessThan(viewport.width);
      expect(height).toBeLessThan(viewport.height);
      expect(Math.max(width / viewport.width, height / viewport.height)).toBeGreaterThan(0.55);
      expect(Math.abs(width / height - field[0] / field[1])).toBeLessThan(0.02);
      expect(width * viewport.pixelRatio).toBeCloseTo(Math.round(width * viewport.pixelRatio));
    }),
    { seed: 1, numRuns: 500 },
  );
});
