// A page with live audio, which reports through the console: a test that evaluated code in it would count as a gesture.
import { start } from 'tamaya';
import { createMixer } from 'tamaya/browser';
import { Ship, scale, toy } from './sound-toys.ts';

const report = (text) => console.info(`report: ${text}`);
let context: AudioContext;
let voices = 0;
globalThis.AudioContext = class extends AudioContext {
  constructor() {
    super();
    context = this;
    report('context made');
  }
};
globalThis.AudioBufferSourceNode = class extends AudioBufferSourceNode {
  constructor(...args) {
    super(...args);
    voices++;
  }
};
addEventListener('securitypolicyviolation', ({ violatedDirective }) => report(`violated ${violatedDirective}`));

const mixer = createMixer();
const run = start(toy);
function fire() {
  for (let tick = 0; tick < 5; tick++) run.step();
  mixer.afterTick(run, [{ name: 'fired', other: Ship, x: 0, value: 1 }]);
}
function fireBlocked() {
  for (let shot = 0; shot < 100; shot++) fire();
  mixer.menu('move');
  report('blocked');
}
async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 10));
}

addEventListener('click', async () => {
  mixer.unlock();
  await until(() => context.state === 'running');
  const queued = voices;
  fire();
  const effects = voices - queued;
  mixer.startMusic();
  await until(() => voices > 4);
  report(`${queued} queued, ${effects} effect, music`);
  mixer.stopMusic();
  await context.suspend();
  voices = 0;
  fireBlocked();
});

mixer.load(toy, { tune: scale }).then(() => {
  mixer.unlock();
  fireBlocked();
});
