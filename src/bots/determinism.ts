// Catches rules that call what differs between engines or between runs. A page that does not ask for it holds none of it.
import { type Game, Mistake } from '../index.ts';
import { Simulation } from '../sim/simulation.ts';

type Method = (this: unknown, ...args: unknown[]) => unknown;
type Owner = Record<string, Method>;

const CHANCE = 'differs from run to run; use world.rng, as in world.rng.next() or world.rng.int(1, 6)';
const CLOCK = 'differs from run to run; count world.tick, of which there are 60 in a second';
const inexact = (advice: string): string => `differs between browsers; ${advice}`;
const inDegrees = (call: string): string => inexact(`use ${call} from tamaya, which works in degrees`);
const NO_STAND_IN = 'exp expm1 log log1p log2 log10 cbrt sinh cosh tanh asinh acosh atanh';

/** What is wrong with each function, by its owner and its name. It is made on demand, so that bundlers can drop it. */
const faultsByOwner = (): Record<string, Record<string, string>> => ({
  Math: {
    random: CHANCE,
    sin: inDegrees('sin(angle)'),
    cos: inDegrees('cos(angle)'),
    tan: inDegrees('sin(angle) / cos(angle)'),
    atan2: inDegrees('atan2(y, x)'),
    atan: inDegrees('atan2(x, 1)'),
    asin: inDegrees('atan2(x, Math.sqrt(1 - x * x))'),
    acos: inDegrees('atan2(Math.sqrt(1 - x * x), x)'),
    hypot: inexact('use hypot(x, y) or distance(a, b) from tamaya'),
    pow: inexact('so does **; multiply, as in x * x, or use Math.sqrt'),
    ...Object.fromEntries(
      NO_STAND_IN.split(' ').map((name) => [name, inexact('use + - * / and Math.sqrt, or a table of numbers')]),
    ),
  },
  Date: { now: CLOCK },
  performance: { now: CLOCK },
  crypto: { getRandomValues: CHANCE, randomUUID: CHANCE },
});

const guarded = new WeakSet<Game>();
let areRulesRunning = false;
let areTrapsSet = false;

function asRules(method: Method): Method {
  return function (...args) {
    const before = areRulesRunning;
    areRulesRunning = true;
    try {
      return method.apply(this, args);
    } finally {
      areRulesRunning = before;
    }
  };
}

function refuse(call: string, fault: string): void {
  // Whatever formats the stack is not the rules.
  areRulesRunning = false;
  const mistake = new Mistake(`${call} ${fault}`);
  // Test runners note the time of each console.log, which rules are free to call.
  const isLogging = mistake.stack?.includes('node:internal/console');
  areRulesRunning = true;
  if (!isLogging) throw mistake;
}

function setTraps(): void {
  const globals = globalThis as unknown as Record<string, Owner | undefined>;
  for (const [ownerName, faults] of Object.entries(faultsByOwner())) {
    const owner = globals[ownerName];
    for (const [name, fault] of Object.entries(faults)) {
      const real = owner?.[name];
      if (!real) continue;
      owner[name] = (...args) => {
        if (areRulesRunning) refuse(`${ownerName}.${name}()`, fault);
        return real.apply(owner, args);
      };
    }
  }
  globalThis.Date = new Proxy(Date, {
    construct(target, args, newTarget) {
      if (areRulesRunning && args.length === 0) refuse('new Date()', CLOCK);
      return Reflect.construct(target, args, newTarget);
    },
  });
  Simulation.prototype.advance = asRules(Simulation.prototype.advance as Method);
}

/**
 * For development and tests. From now on, rules that call `Math.random`, `Math.sin` and its kin, or a clock throw a
 * `Mistake` that names the replacement. That holds in every tick of any game, and in the `setup` of the games given.
 * All other code, such as looks and bots, may still call them.
 */
export function guardDeterminism(...games: readonly Game[]): void {
  if (!areTrapsSet) setTraps();
  areTrapsSet = true;
  for (const game of games) {
    if (!guarded.has(game)) game.hooks.setup &&= asRules(game.hooks.setup as Method);
    guarded.add(game);
  }
}
