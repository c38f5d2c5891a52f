// A whole host for the headless engine: a clock, input, cues and a picture, on a plain canvas.
import { type Cue, type InputOf, type Kind, lerp, SECOND, start } from 'tamaya';
import rules, { Ship, Shot } from './rules.ts';

/** After a stall, the game falls behind the clock instead of racing to catch up. */
const MOST_TICKS_OWED = 8;
const RIPPLE_TICKS = 12;

const [width, height] = rules.field;
const canvas = Object.assign(document.querySelector('canvas') as HTMLCanvasElement, { width, height });
const ctx = canvas.getContext('2d') as CanvasRenderingContext2D;
const status = document.querySelector('output') as HTMLOutputElement;

let run = start(rules);
let ripples: { x: number; y: number; age: number }[] = [];
let places = new Float32Array(0);

const held = new Set<string>();
/** A key that goes down and up between two ticks still counts for one. */
const tapped = new Set<string>();
addEventListener('keydown', (event) => {
  if (event.code.startsWith('Arrow')) event.preventDefault();
  if (event.code === 'Enter') run = start(rules, { seed: run.seed + 1 });
  held.add(event.code);
  tapped.add(event.code);
});
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());

function readInput(): InputOf<typeof rules> {
  const down = (code: string): number => Number(held.has(code) || tapped.has(code));
  const move = { x: down('ArrowRight') - down('ArrowLeft'), y: down('ArrowDown') - down('ArrowUp') };
  const fire = down('KeyZ') > 0;
  tapped.clear();
  return { move, fire };
}

function tick(): void {
  const cues: Cue[] = [];
  run.step(readInput(), cues);
  ripples = ripples.filter((ripple) => ++ripple.age < RIPPLE_TICKS);
  for (const { name, x, y } of cues) if (name === 'hit') ripples.push({ x, y, age: 0 });
  status.value = `Score ${run.score}${run.world.outcome ? `: you ${run.world.outcome}` : ''}`;
}

function drawBody(kind: Kind, x: number, y: number, scale: number): void {
  ctx.fillStyle = kind === Ship || kind === Shot ? '#4fe3f0' : '#ff5c9e';
  ctx.beginPath();
  ctx.arc(x, y, scale * kind.shape.radius, 0, 2 * Math.PI);
  ctx.fill();
}

/** Draws the moment `alpha` of the way from the previous tick to the latest. */
function draw(alpha: number): void {
  ctx.fillStyle = '#0e1830';
  ctx.fillRect(0, 0, width, height);
  for (const { kind, previousX, previousY, x, y, scale } of run.actors) {
    drawBody(kind, lerp(previousX, x, alpha), lerp(previousY, y, alpha), scale);
  }
  for (const flock of run.bullets) {
    if (places.length < 4 * flock.count) places = new Float32Array(8 * flock.count);
    // Four numbers a bullet: x, y, and its heading as a vector as long as its scale.
    flock.place(places, 0, run.world.tick, alpha);
    for (let at = 0; at < 4 * flock.count; at += 4) {
      drawBody(flock.kind, places[at], places[at + 1], Math.hypot(places[at + 2], places[at + 3]));
    }
  }
  Object.assign(ctx, { strokeStyle: '#ffd25a', lineWidth: 2 });
  for (const { x, y, age } of ripples) {
    ctx.beginPath();
    ctx.arc(x, y, 4 + 2 * (age + alpha), 0, 2 * Math.PI);
    ctx.stroke();
  }
}

let last: number | undefined;
let owed = 0;
requestAnimationFrame(function frame(now): void {
  owed += Math.min(((now - (last ?? now)) * SECOND) / 1000, MOST_TICKS_OWED);
  last = now;
  for (; owed >= 1; owed--) tick();
  // A world that has ended stays at its last tick.
  draw(run.world.outcome ? 1 : owed);
  requestAnimationFrame(frame);
});
