// The interpreter. Where BulletML's reference is silent it does what libbulletml does, which is what patterns were tuned on.
import type { Hasher } from '../math/hash.ts';
import { NEVER } from '../sim/bullets/store.ts';
import { pastLimit } from '../sim/mistake.ts';
import type { Simulation } from '../sim/simulation.ts';
import { launch } from './bullet-mind.ts';
import { Change } from './change.ts';
import * as Op from './compile.ts';
import { BULLETML_LIMITS } from './errors.ts';
import type { Expression, Scope } from './expression.ts';
import { type Shooter, wrapped } from './shooter.ts';

const NOT_SET = NaN;

/** A repeat or a reference that a script is inside. Frames never change, so copies of a world share them. */
interface Frame {
  readonly outer: Frame | undefined;
  readonly depth: number;
  /** What to go back to: the address after a reference, or the rounds left of the repeat around a repeat. */
  readonly resume: number;
  readonly params: readonly number[];
}

/** One script: a top action, or the actions of one bullet. */
export class Thread implements Scope {
  private frame: Frame | undefined = undefined;
  /** Of the innermost repeat, this one included. */
  private roundsLeft = 0;
  private previousDirection = NOT_SET;
  private previousSpeed = NOT_SET;
  /** What the `<fire>` in hand has said about its bullet. */
  private shotDirection = NOT_SET;
  private shotSpeed = NOT_SET;
  private turning: Change | undefined = undefined;
  private speeding: Change | undefined = undefined;
  private pushingX: Change | undefined = undefined;
  private pushingY: Change | undefined = undefined;

  constructor(
    private address: number,
    public params: readonly number[],
    readonly rank: number,
    /** The script's own time. Only waits move it, so it falls behind when one action follows another. */
    private clock: number,
  ) {}

  /** Whether it has commands to run in this tick, which come after `applyChanges`. */
  isDue(tick: number): boolean {
    return this.address !== Op.NOWHERE && this.clock <= tick;
  }

  /** The next tick in which there is anything to do, or `NEVER`. */
  nextTick(tick: number): number {
    const isChanging =
      this.turning !== undefined ||
      this.speeding !== undefined ||
      this.pushingX !== undefined ||
      this.pushingY !== undefined;
    if (isChanging) return tick + 1;
    if (this.clock > tick) return Math.min(this.clock, NEVER - 1) | 0;
    return this.address === Op.NOWHERE ? NEVER : tick + 1;
  }

  copy(): Thread {
    return Object.assign(new Thread(this.address, this.params, this.rank, this.clock), this);
  }

  hashInto(hasher: Hasher): void {
    const directions = [this.previousDirection, this.previousSpeed, this.shotDirection, this.shotSpeed];
    for (const value of [this.address, this.clock, this.roundsLeft, ...directions, ...this.params]) {
      hasher.number(Number.isNaN(value) ? Infinity : value);
    }
    for (let { frame } = this; frame; frame = frame.outer)
      for (const value of [frame.resume, ...frame.params]) hasher.number(value);
    for (const change of [this.turning, this.speeding, this.pushingX, this.pushingY]) {
      hasher.number(change ? 1 : 0);
      change?.hashInto(hasher);
    }
  }

  applyChanges(shooter: Shooter, tick: number): void {
    const { turning, speeding, pushingX, pushingY } = this;
    if (turning !== undefined) {
      shooter.direction = turning.at(tick);
      if (tick >= turning.end) this.turning = undefined;
    }
    if (speeding !== undefined) {
      shooter.speed = speeding.at(tick);
      if (tick >= speeding.end) this.speeding = undefined;
    }
    if (pushingX !== undefined) {
      shooter.vx = pushingX.at(tick);
      if (tick >= pushingX.end) this.pushingX = undefined;
    }
    if (pushingY !== undefined) {
      shooter.vy = pushingY.at(tick);
      if (tick >= pushingY.end) this.pushingY = undefined;
    }
  }

  execute(sim: Simulation, shooter: Shooter): void {
    const { commands, source } = shooter.setting.program;
    while (true) {
      const command = commands[this.address];
      if (command.op > Op.END && this.clock > sim.tick) return;
      if (++sim.commandsRun > BULLETML_LIMITS.commandsPerTick || (this.frame?.depth ?? 0) > BULLETML_LIMITS.depth) {
        throw source.fault(command.offset, overrun(sim));
      }
      this.address++;
      if (command.op === Op.END) this.address = Op.NOWHERE;
      if (command.op === Op.END || command.op === Op.NEXT_ACTION) return;
      this.perform(sim, shooter, command);
    }
  }

  private perform(sim: Simulation, shooter: Shooter, command: Op.Command): void {
    const amount = command.amount === undefined ? 0 : Math.trunc(command.amount.value(sim, this));
    switch (command.op) {
      case Op.WAIT:
        if (amount > 0) this.clock += amount;
        break;
      case Op.REPEAT:
        this.enter(this.roundsLeft);
        this.roundsLeft = amount;
        break;
      case Op.LOOP:
        if (--this.roundsLeft > 0) this.address = command.address;
        else this.roundsLeft = this.leave();
        break;
      case Op.CALL:
      case Op.JUMP:
        if (command.op === Op.CALL) this.enter(this.address);
        if (command.params !== undefined) this.params = this.evaluate(sim, command.params);
        this.address = command.address;
        break;
      case Op.RETURN:
        this.address = this.leave();
        break;
      case Op.FIRE:
        this.shotDirection = this.shotSpeed = NOT_SET;
        this.prepareShot(sim, shooter, command);
        break;
      case Op.BULLET:
        this.prepareShot(sim, shooter, command);
        if (Number.isNaN(this.shotSpeed)) this.shotSpeed = this.previousSpeed = 1;
        if (Number.isNaN(this.shotDirection)) this.shotDirection = this.previousDirection = shooter.aim(sim);
        launch(sim, shooter, command, this.shotDirection, this.shotSpeed, this.params);
        break;
      case Op.CHANGE_DIRECTION:
        this.changeDirection(sim, shooter, command.direction as Expression, amount);
        break;
      case Op.CHANGE_SPEED:
        this.changeSpeed(sim, shooter, command.speed as Expression, amount);
        break;
      case Op.ACCEL:
        this.accelerate(sim, shooter, command, amount);
        break;
      case Op.VANISH:
        shooter.vanished = true;
        break;
    }
  }

  private enter(resume: number): void {
    const outer = this.frame;
    this.frame = { outer, depth: (outer?.depth ?? 0) + 1, resume, params: this.params };
  }

  private leave(): number {
    const { outer, resume, params } = this.frame as Frame;
    this.frame = outer;
    this.params = params;
    return resume;
  }

  private evaluate(sim: Simulation, params: readonly Expression[]): number[] {
    sim.commandsRun += params.length;
    return params.map((param) => param.value(sim, this));
  }

  private prepareShot(sim: Simulation, shooter: Shooter, { speed, direction }: Op.Command): void {
    if (speed !== undefined) this.shotSpeed = this.speedOf(sim, shooter, speed);
    if (direction !== undefined) this.shotDirection = this.directionOf(sim, shooter, direction);
  }

  private speedOf(sim: Simulation, shooter: Shooter, expression: Expression): number {
    let speed = expression.value(sim, this);
    if (expression.type === 'relative') speed += shooter.speed;
    else if (expression.type === 'sequence') speed = Number.isNaN(this.previousSpeed) ? 1 : speed + this.previousSpeed;
    this.previousSpeed = speed;
    return speed;
  }

  private directionOf(sim: Simulation, shooter: Shooter, expression: Expression): number {
    const { type } = expression;
    let direction = expression.value(sim, this);
    if (type === 'absolute') direction -= shooter.setting.program.isHorizontal ? 90 : 0;
    else if (type === 'relative') direction += wrapped(shooter.direction);
    else if (type !== 'sequence') direction += shooter.aim(sim);
    else direction = Number.isNaN(this.previousDirection) ? shooter.aim(sim) : direction + this.previousDirection;
    // A positive multiple of 360 stays 360, which decides the way round of a half turn.
    if (direction < 0 || direction > 360) direction = wrapped(direction) || (direction > 0 ? 360 : 0);
    this.previousDirection = direction;
    return direction;
  }

  private changeDirection(sim: Simulation, shooter: Shooter, expression: Expression, term: number): void {
    const from = wrapped(shooter.direction);
    let turn: number;
    if (expression.type === 'sequence') {
      turn = expression.value(sim, this) * term;
    } else {
      const direct = this.directionOf(sim, shooter, expression) - from;
      const roundTheBack = direct > 0 ? direct - 360 : direct + 360;
      turn = Math.abs(direct) < Math.abs(roundTheBack) ? direct : roundTheBack;
    }
    this.turning = new Change(this.clock, term, from, from + turn);
  }

  private changeSpeed(sim: Simulation, shooter: Shooter, expression: Expression, term: number): void {
    const isSequence = expression.type === 'sequence';
    const goal = isSequence
      ? expression.value(sim, this) * term + shooter.speed
      : this.speedOf(sim, shooter, expression);
    this.speeding = new Change(this.clock, term, shooter.speed, goal);
  }

  private accelerate(sim: Simulation, shooter: Shooter, { horizontal, vertical }: Op.Command, term: number): void {
    const { isHorizontal } = shooter.setting.program;
    const [x, y] = isHorizontal ? [vertical, horizontal] : [horizontal, vertical];
    if (x) this.pushingX = this.push(x.type, x.value(sim, this), shooter.vx, term);
    if (y) this.pushingY = this.push(y.type, y.value(sim, this) * (isHorizontal ? -1 : 1), shooter.vy, term);
  }

  private push(type: string | undefined, value: number, from: number, term: number): Change {
    const goal = type === 'sequence' ? from + value * term : type === 'relative' ? from + value : value;
    return new Change(this.clock, term, from, goal);
  }
}

function overrun(sim: Simulation): string {
  const { commandsPerTick, depth } = BULLETML_LIMITS;
  const [limit, things] =
    sim.commandsRun > commandsPerTick
      ? [commandsPerTick, 'commands in one tick']
      : [depth, 'references inside one another'];
  return `${pastLimit(limit, things, 'the pattern').message} (is a <wait> missing?)`;
}
