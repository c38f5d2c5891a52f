// The stretch of a game that is to be dodged, and flights through it that nothing stops.
import {
  type Actor,
  type Game,
  type InputFrame,
  type Kind,
  type Kinds,
  Mistake,
  otherBullets,
  type Point,
  type Run,
  type StartOptions,
  start,
} from '../../index.ts';
import type { Danger } from './forecast.ts';
import type { Bounds } from './lattice.ts';

const STILL: Point = { x: 0, y: 0 };

/** What a course is made from. */
export interface CourseOptions extends StartOptions {
  hazards?: Kinds;
  hold?: InputFrame;
  /** The inputs that lead to its first tick. */
  opening: readonly InputFrame[];
  /** It ends after this many ticks, or with the phase that it starts in if it has an `endsWithPhase`. */
  ticks: number;
  endsWithPhase: boolean;
}

/** One flight. A touch changes nothing in it, so up to the first it is exactly the real game. */
export interface Flight {
  readonly run: Run;
  readonly ship: Actor;
  /** Moves made so far. */
  readonly moves: number;
  /** Whether the ship has been touched, or the game lost. */
  readonly isHit: boolean;
  readonly isOver: boolean;
  step(stick: Point | undefined): void;
}

export class Course {
  private readonly stick: string;
  private readonly margins = new Map<Kind, number>();
  /** The rules by which a hazard touches the ship. */
  private readonly harmful: Game['touches'];
  private readonly starts = new Map<number, () => Run>();
  private isTouched = false;

  constructor(
    private readonly game: Game,
    private readonly options: CourseOptions,
  ) {
    const { player, input, touches } = game;
    const stick = Object.keys(input).find((name) => input[name].type === 'stick');
    if (!player || !stick) throw new Mistake(`the dodge search needs a game with a player and a stick`);
    this.stick = stick;
    const named = options.hazards && [options.hazards].flat();
    const isHazard = (kind: Kind): boolean => (named ? named.includes(kind) : kind.type === 'actor' || !kind.item);
    this.harmful = touches.filter(({ actors, others, margin, pierce }) => {
      const isGraze = pierce && margin > 0;
      const parties = actors.includes(player) ? others : others.includes(player) ? actors : [];
      const hazards = isGraze ? [] : parties.filter(isHazard);
      for (const kind of hazards) this.margins.set(kind, Math.max(margin, this.margins.get(kind) ?? 0));
      return hazards.length > 0;
    });
  }

  readonly danger: Danger = (kind) => {
    const isOther =
      kind.type === 'bullet' && !kind.item && !this.game.touches.some(({ others }) => others.includes(kind));
    return this.margins.get(isOther ? otherBullets : kind);
  };

  boundsOf({ kind, scale, world }: Actor): Bounds {
    const margin = kind.margin ?? kind.shape.reach * scale;
    return { left: margin, top: margin, right: world.width - margin, bottom: world.height - margin };
  }

  inputFor(stick: Point | undefined): InputFrame {
    return { ...this.options.hold, [this.stick]: stick ?? STILL };
  }

  /** Starts a flight in which coming within `margin` of a hazard counts as a touch. */
  fly(margin = 0): Flight {
    const course = this;
    const { ticks, endsWithPhase } = this.options;
    const resume = this.starts.get(margin) ?? this.open(margin);
    this.starts.set(margin, resume);
    const run = resume();
    const { world } = run;
    const [first, phase, ship] = [world.tick, world.phase.index, world.player];
    if (!ship) throw new Mistake('the dodge search needs the player to be there when it starts');
    this.isTouched = false;
    return {
      run,
      ship,
      get moves(): number {
        return world.tick - first;
      },
      get isHit(): boolean {
        return course.isTouched || world.outcome === 'lost';
      },
      get isOver(): boolean {
        return this.moves >= ticks || world.outcome !== undefined || (endsWithPhase && world.phase.index !== phase);
      },
      step: (stick) => run.step(this.inputFor(stick)),
    };
  }

  /** Plays the opening by the real rules, and returns the function that resumes from its end. */
  private open(margin: number): () => Run {
    const { game, harmful, options } = this;
    const hasBegun = ({ tick }: Run['world']): boolean => tick > options.opening.length;
    const muted = game.touches.map((rule) => {
      if (!harmful.includes(rule)) return rule;
      const when: typeof rule.when = (a, b, world) =>
        !(hasBegun(world) && this.involvesHazard(a, b)) && (rule.when?.(a, b, world) ?? true);
      return { ...rule, when };
    });
    const feelers = harmful.map((rule) => {
      const when: typeof rule.when = (a, b, world) => {
        this.isTouched ||= hasBegun(world) && this.involvesHazard(a, b);
        return false;
      };
      return { ...rule, margin: rule.margin + margin, when };
    });
    const run = start({ ...game, touches: [...muted, ...feelers] }, options);
    for (const input of options.opening) run.step(input);
    return run.checkpoints[run.checkpoints.length - 1].resume;
  }

  private involvesHazard(a: { kind: Kind }, b: { kind: Kind }): boolean {
    const { player } = this.game;
    return (a.kind === player || b.kind === player) && this.danger(a.kind === player ? b.kind : a.kind) !== undefined;
  }
}
