import { readFileSync } from 'node:fs';
import { button, kit, pointer, stick } from 'tamaya';
import { verify } from 'tamaya/replay';
import { describe, expect, test, vi } from 'vitest';
import { identify } from '../../src/browser/replays/build.ts';
import { readSaveFile, writeSaveFile } from '../../src/browser/store/save-file.ts';
import { Store } from '../../src/browser/store/store.ts';
import { memoryShelf, rig } from './rig.ts';

const PLAY = '?play&seed=5';

/** Three phases. Each ends once `fire` has been held for `length` of its ticks, and the game is lost in tick 2000. */
function relay(length = 200) {
  const phases = ['one', 'two', 'three'].map((name, index) => ({
    name,
    until: (w) => w.state.score >= (index + 1) * length,
  }));
  return kit({ input: { move: stick(), aim: pointer(), fire: button() }, state: { score: 0 } }).game({
    id: 'relay',
    field: [400, 400],
    phases,
    update(w) {
      if (w.input.fire.held) w.state.score++;
      if (w.tick === 2000) w.end('lost');
    },
  });
}

const settled = () => new Promise((resolve) => setImmediate(resolve));

async function tab({ rules = relay(), query = PLAY, shelf = memoryShelf(), options = {} } = {}) {
  const parts = rig(rules, options, query, shelf);
  const { shell, frames } = parts;
  await shell.store.load();
  return {
    ...parts,
    library: shell.store.library,
    /** Plays some ticks, lets storage keep up, and returns the hash after each. */
    async play(ticks) {
      const hashes = new Map();
      for (let left = ticks; left > 0; left--) {
        frames(1);
        hashes.set(parts.status().tick, parts.status().hash);
        await settled();
      }
      return hashes;
    },
    async load(request) {
      await request;
      while (shell.screen === 'preparing') frames(1);
      await settled();
    },
  };
}

/** Holds fire until the second phase, and gives up. */
async function quitInPhaseTwo() {
  const first = await tab();
  first.down('KeyZ');
  const hashes = await first.play(300);
  first.up('KeyZ');
  first.shell.showTitle();
  await settled();
  return { ...first, hashes, note: first.library.listed[0] };
}

async function watching() {
  const first = await quitInPhaseTwo();
  await first.load(first.shell.theatre.watchStored(first.note));
  return { ...first, viewer: first.shell.machine.viewer };
}

describe('recording', () => {
  test('keeps a run that is given up, which verifies and is not offered to be resumed', async () => {
    const { shell, library, note } = await quitInPhaseTwo();
    expect(library.listed).toMatchObject([{ ticks: 300, outcome: null, phase: 'two', pieces: 1 }]);
    expect(verify(relay(), await library.open(note))).toMatchObject({ ok: true, score: 300 });
    expect(shell.theatre.interrupted(shell.machine)).toBeUndefined();
  });

  test.each([
    ['a demo', { query: '' }],
    ['a game that is not scored', { options: { scored: false } }],
  ])('leaves out %s', async (_, how) => {
    const { shell, shelf, play } = await tab(how);
    await play(400);
    shell.showTitle();
    await settled();
    expect(shelf.table.size).toBe(0);
  });

  test('writes no more late in a run than early on', async () => {
    const { shelf, mouse, play } = await tab();
    const write = vi.spyOn(shelf, 'setMany');
    for (let step = 0; step < 190; step++) {
      mouse.moveTo({ x: (step * step) % 400, y: (step * 37) % 400 });
      await play(10);
    }
    const sizes = write.mock.calls.map(([changes]) => JSON.stringify(changes).length);
    expect(sizes).toHaveLength(10);
    expect(sizes[9]).toBeLessThan(1.1 * sizes[1]);
  });

  test('lists replays without reading their inputs', async () => {
    const { shelf } = await quitInPhaseTwo();
    const read = vi.spyOn(shelf, 'getMany');
    expect((await tab({ shelf, query: '' })).library.listed).toHaveLength(1);
    expect(read).not.toHaveBeenCalled();
  });

  test('with storage full, a run can still be watched, and is stored once there is room', async () => {
    const { shell, shelf, library, play, load } = await tab();
    shelf.isFull = true;
    await play(2000);
    await load(shell.theatre.watchStored(library.listed[0]));
    expect([shell.screen, shell.store.failing]).toEqual(['watching', true]);
    shelf.isFull = false;
    await shell.store.load();
    expect((await tab({ shelf, query: '' })).library.listed).toMatchObject([{ ticks: 2000 }]);
  });

  test('damaged inputs are reported and left alone', async () => {
    const { shell, shelf, note } = await quitInPhaseTwo();
    const key = `~replay:${note.id}:0`;
    const damaged = shelf.table.get(key).slice(0, 80);
    shelf.table.set(key, damaged);
    await shell.theatre.watchStored(note);
    expect([shell.screen, shell.notice.en]).toEqual(['title', expect.stringContaining('cut short')]);
    expect([shelf.table.get(key), (await shell.store.library.collect()).damaged]).toEqual([damaged, 1]);
  });
});

describe('the viewer', () => {
  test('gives the hashes of the straight run, wherever it is sent', async () => {
    const { viewer, hashes, frames, status } = await watching();
    viewer.set({ isPlaying: false });
    for (const tick of [250, 3, 300, 199, 200, 201, 200, 1]) {
      viewer.seek(tick);
      frames(1);
      expect(status()).toMatchObject({ tick, hash: hashes.get(tick) });
    }
  });

  test.each([
    [0.25, 4, true],
    [16, 256, false],
  ])('at ×%d runs %d ticks in 16 frames, with flashes and sound: %s', async (speed, ticks, isOn) => {
    const { viewer, frames, status, stage, mixer } = await watching();
    mixer.afterTick.mockClear();
    viewer.set({ speed });
    frames(17);
    expect([status().tick, stage.settings.flashes, mixer.afterTick.mock.calls.length > 0]).toEqual([ticks, isOn, isOn]);
  });

  test('stops where an unfinished run does, and gives the options back when it is left', async () => {
    const { shell, viewer, frames, status, stage } = await watching();
    viewer.set({ showsHitboxes: true });
    frames(400);
    expect([status().tick, viewer.isPlaying, stage.settings.hitboxes]).toEqual([300, false, true]);
    shell.back();
    expect(stage.settings).toMatchObject({ hitboxes: false, flashes: true });
  });

  test('a run that is taken over, even at its last tick, is kept but is no record', async () => {
    const { shell, viewer, library, play } = await watching();
    viewer.seek(300);
    shell.machine.takeOver();
    await play(1900);
    expect([shell.screen, shell.store.saved.records]).toEqual(['over', []]);
    const note = library.listed.find(({ origin }) => origin === 'taken-over');
    const replay = await library.open(note);
    expect([replay.assisted, verify(relay(), replay).ok]).toEqual([true, true]);
  });
});

describe('practice', () => {
  async function practising(shelf, how = {}) {
    const later = await tab({ shelf, query: '', ...how });
    await later.load(later.shell.theatre.practise(later.shell.machine, 1));
    return later;
  }

  test('starts at the phase, retries at once, and is no record', async () => {
    const { shelf, hashes } = await quitInPhaseTwo();
    const { shell, status, play, down } = await practising(shelf);
    const start = { screen: 'playing', tick: 200, hash: hashes.get(200) };
    expect(status()).toMatchObject(start);
    await play(200);
    down('KeyR');
    expect(status()).toMatchObject(start);
    await play(1900);
    expect([shell.screen, shell.store.saved.records]).toEqual(['over', []]);
  });

  test('writes the way to the phase before play begins, and keeps nothing if it never does', async () => {
    const { shell, library } = await practising((await quitInPhaseTwo()).shelf);
    const practices = () => library.listed.filter(({ origin }) => origin === 'practice');
    expect(practices()).toMatchObject([{ ticks: 200 }]);
    shell.showTitle();
    await settled();
    expect(practices()).toEqual([]);
  });

  test('outlives the replay that reached the phase, and travels in an export', async () => {
    const { shell, library, note } = await quitInPhaseTwo();
    await shell.theatre.remove(note);
    expect(library.listed).toEqual([]);
    const file = new File([writeSaveFile(shell.store.saved, await library.collect())], 'save.json');
    const other = await tab({ query: '' });
    await other.library.merge((await readSaveFile(file)).collection);
    expect((await practising(other.shelf)).world().phase.name).toBe('two');
  });

  test.each([
    ['by the same inputs', 250, {}, 250],
    ['by a bot, if those fall short', 350, { bots: { skilled: () => () => ({ fire: true }) } }, 350],
  ])('under changed rules reaches the phase %s', async (_, length, options, tick) => {
    const { shelf } = await quitInPhaseTwo();
    const { status } = await practising(shelf, { rules: relay(length), options });
    expect(status()).toMatchObject({ screen: 'playing', tick });
  });

  test('says so when nothing leads to the phase any more', async () => {
    const { shell } = await practising((await quitInPhaseTwo()).shelf, { rules: relay(350) });
    expect([shell.screen, shell.notice.en]).toEqual(['title', expect.stringContaining('rules have changed')]);
  });
});

describe('resuming', () => {
  async function resumed(shelf, rules) {
    const later = await tab({ shelf, rules, query: '' });
    const { theatre, machine } = later.shell;
    await later.load(theatre.resume(machine, theatre.interrupted(machine)));
    return later;
  }

  test('loses less than three seconds, and the run counts, with its slowest speed', async () => {
    const first = await tab();
    first.shell.store.choose({ speed: 0.5 });
    await first.play(10);
    first.shell.store.choose({ speed: 1 });
    first.down('KeyZ', 'ArrowLeft');
    await first.play(95);
    first.shell.interrupt();
    first.shell.resume();
    const hashes = await first.play(500);
    const { shell, library, status, play } = await resumed(first.shelf);
    expect(status()).toMatchObject({ screen: 'playing', tick: 460, hash: hashes.get(460) });
    await play(1700);
    expect(shell.store.saved.records).toMatchObject([{ ticks: 2000, speed: 0.5 }]);
    expect(library.listed).toMatchObject([{ ticks: 2000, isOpen: false }]);
  });

  test('a run that another tab is still playing leaves both whole', async () => {
    const first = await tab();
    await first.play(400);
    const second = await resumed(first.shelf);
    second.down('KeyZ');
    await Promise.all([first.play(400), second.play(400)]);
    const { library } = await tab({ shelf: first.shelf, query: '' });
    const replays = await Promise.all(library.listed.map((note) => library.open(note)));
    expect(replays.map((replay) => verify(relay(), replay).ok)).toEqual([true, true]);
  });

  test('under changed rules is refused, and the replay stays', async () => {
    const first = await tab();
    first.down('KeyZ');
    await first.play(400);
    const { shell, library } = await resumed(first.shelf, relay(100));
    expect([shell.screen, shell.notice.en]).toEqual(['title', expect.stringContaining('cannot be continued')]);
    expect(library.listed).toMatchObject([{ ticks: 360, isOpen: false }]);
  });
});

describe('builds', () => {
  const keys = (shelf) => [...shelf.table.keys()].filter((key) => key.includes('build:'));

  async function twoRuns() {
    const first = await tab();
    first.library.builds.own = await identify({ script: 'one', style: '' });
    for (const _ of [1, 2]) {
      await first.play(10);
      first.shell.play();
    }
    await settled();
    return first;
  }

  test('one copy is kept for as long as a replay needs it', async () => {
    const { shell, shelf, library } = await twoRuns();
    const counts = [keys(shelf).length];
    for (const note of library.listed) {
      await shell.theatre.remove(note);
      counts.push(keys(shelf).length);
    }
    expect([counts, shelf.table.size]).toEqual([[2, 2, 0], 0]);
  });

  test('none is dropped while an unreadable entry might need it', async () => {
    const { shell, shelf, library } = await twoRuns();
    const [one, other] = library.listed;
    shelf.table.set(`replay:${one.id}`, { version: 2 });
    await shell.theatre.remove(other);
    expect(keys(shelf)).toHaveLength(2);
  });

  test('one that was imported is foreign, and is stored as the sample is', async () => {
    const sample = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
    const { collection } = await readSaveFile(new File([sample('save-v1.json')], 'save.json'));
    const shelf = memoryShelf();
    const { library } = new Store(shelf, () => undefined);
    expect([await library.merge(collection), await library.merge(collection)]).toEqual([1, 0]);
    expect(await library.builds.get(collection.builds[0].id)).toMatchObject({ isForeign: true });
    expect(Object.fromEntries(shelf.table)).toEqual(JSON.parse(sample('entries-v1.json')));
  });
});
