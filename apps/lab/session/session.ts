import { clamp, type Point } from 'tamaya';
import { USUAL_VIEW, type View } from '../documents/sheet.ts';
import { FIELD } from '../limits.ts';
import type { Extras } from '../picture/projector.ts';
import type { Take } from '../sandbox/protocol.ts';
import { Pilot } from './pilot.ts';
import { Rehearsal } from './rehearsal.ts';
import { Search } from './search.ts';
import { Transport } from './transport.ts';

const STILL = new Float64Array();
/** The ship's centre stays this far inside the field. */
const SHIP_RADIUS = 3;

/** A pattern being tried out: its take, the playhead, the ship and the search. */
export class Session {
  readonly transport = new Transport();
  readonly pilot = new Pilot();
  readonly rehearsal: Rehearsal;
  take: Take = { ...USUAL_VIEW, source: '', moves: STILL };
  overlays = { hitboxes: false, paths: false };
  /** The player steers the ship, and each tick's stick is recorded into the take. */
  isFlying = false;
  search: Search | undefined;
  private frame: number | undefined;

  constructor(private readonly onChange: () => void) {
    this.rehearsal = new Rehearsal(onChange);
  }

  get view(): View {
    const { rank, seed, from } = this.take;
    return { rank, seed, from, tick: this.transport.tick, ticks: this.transport.ticks };
  }

  get extras(): Extras {
    const hasFlown = this.take.moves.length > 0 && !this.isFlying;
    return { hitboxes: this.overlays.hitboxes, course: hasFlown ? this.rehearsal.survey.course : undefined };
  }

  open(source: string, { rank, seed, from, tick, ticks }: View): void {
    this.rehearsal.startOver();
    this.transport.setLength(ticks);
    this.transport.seek(tick);
    this.change({ source, rank, seed, from, moves: STILL });
  }

  /** Shows the same tick of a changed pattern or setting. What a search said of the old one no longer holds. */
  change(change: Partial<Take>): void {
    this.take = { ...this.take, ...change };
    this.cancelSearch();
  }

  /** Stands the ship still at a place. */
  place({ x, y }: Point): void {
    const inside = (at: number, size: number): number => clamp(Math.round(at), SHIP_RADIUS, size - SHIP_RADIUS);
    this.isFlying = false;
    this.change({ from: { x: inside(x, FIELD[0]), y: inside(y, FIELD[1]) }, moves: STILL });
  }

  /** Works the playhead. */
  drive(use: (transport: Transport) => void): void {
    use(this.transport);
    if (this.isFlying && this.transport.isPlaying) this.fly();
    else this.refresh();
  }

  togglePlaying(): void {
    this.drive((transport) => (transport.isPlaying ? transport.pause() : transport.play()));
  }

  setOverlay(name: keyof Session['overlays'], isOn: boolean): void {
    this.overlays = { ...this.overlays, [name]: isOn };
    this.refresh();
  }

  /** Flies on from the present tick, in place of whatever the ship did after it. Pausing ends the flight. */
  fly(): void {
    this.transport.play();
    this.pilot.letGo();
    this.isFlying = true;
    const moves = new Float64Array(2 * this.transport.tick);
    moves.set(this.take.moves.subarray(0, moves.length));
    this.change({ moves });
  }

  startSearch(): void {
    this.search?.cancel();
    this.isFlying = false;
    this.search = new Search(this.take, this.transport.ticks, ({ verdict }) => {
      if (verdict) {
        this.take = { ...this.take, moves: verdict.moves };
        this.transport.seek(0);
        this.transport.play();
      }
      this.refresh();
    });
    this.refresh();
  }

  cancelSearch(): void {
    this.search?.cancel();
    this.search = undefined;
    this.refresh();
  }

  private refresh(): void {
    const { take, transport, overlays } = this;
    const { time, ticks, isPlaying } = transport;
    this.isFlying &&= isPlaying;
    this.rehearsal.want({ take, time, ticks, withPaths: overlays.paths, isLive: this.isFlying });
    if (isPlaying && this.frame === undefined) this.awaitFrame(undefined);
    this.onChange();
  }

  private awaitFrame(before: number | undefined): void {
    this.frame = requestAnimationFrame((now) => {
      this.frame = undefined;
      if (!this.transport.isPlaying) return;
      this.awaitFrame(now);
      // The playhead waits for its picture, so a slow pattern plays slowly and a broken one stands still.
      if (!this.rehearsal.isCurrent) return;
      this.transport.advance(now - (before ?? now), !this.isFlying);
      if (this.isFlying) this.recordMoves();
      this.refresh();
    });
  }

  private recordMoves(): void {
    const { tick } = this.transport;
    const before = this.take.moves;
    if (before.length >= 2 * tick) return;
    const moves = new Float64Array(2 * tick);
    moves.set(before);
    for (let at = before.length; at < moves.length; at += 2) {
      const { x, y } = this.pilot.next();
      moves.set([x, y], at);
    }
    this.take = { ...this.take, moves };
  }
}
