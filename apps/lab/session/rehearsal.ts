import { LAB_LIMITS } from '../limits.ts';
import { flawIn } from '../picture/flaws.ts';
import type { Fault, Picture, Reply, Request, Take } from '../sandbox/protocol.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { Survey } from './survey.ts';

/** A survey is shown once it is whole, so that the graph does not flicker; a slow one also after so many slices. */
const SLICES_PER_SHOWING = 30;

/** What the lab wants to show. A take is the same take for as long as it is the same object. */
export interface Wish {
  readonly take: Take;
  readonly time: number;
  readonly withPaths: boolean;
  /** How far the survey should go. */
  readonly ticks: number;
  /** While the ship is being flown there is no future to survey. */
  readonly isLive: boolean;
}

/** Keeps the sandbox working towards the latest wish: the picture first, and then the rest of the timeline. */
export class Rehearsal {
  /** The last good picture, and what is wrong now, if anything. */
  picture: Picture | undefined;
  fault: Fault | undefined;
  survey = new Survey();
  /** The last tick that may work in the present take. */
  reach = Infinity;
  private sandbox = new Sandbox();
  private wish: Wish | undefined;
  private pictured: Wish | undefined;
  private surveyed = -1;
  private slices = 0;
  private isWorking = false;

  constructor(private readonly onChange: () => void) {}

  /** The picture is the one that was wished for. */
  get isCurrent(): boolean {
    const { wish, pictured } = this;
    return wish?.take === pictured?.take && wish?.time === pictured?.time && wish?.withPaths === pictured?.withPaths;
  }

  want(wish: Wish): void {
    if (wish.take !== this.wish?.take) {
      this.reach = Infinity;
      this.surveyed = -1;
      this.slices = 0;
    }
    this.wish = wish;
    if (!this.isWorking) void this.work();
  }

  /** Another pattern gets a new sandbox, so that nothing that the last one did to its own can reach it. */
  startOver(): void {
    if (this.wish) this.sandbox.close();
    this.wish = this.pictured = this.picture = this.fault = undefined;
    this.survey = new Survey();
  }

  private nextRequest({ take, time, withPaths, ticks, isLive }: Wish): Request | undefined {
    if (!this.isCurrent && time <= this.reach) return { type: 'picture', take, time, withPaths };
    const end = Math.min(ticks, this.reach);
    return this.surveyed < end && !isLive ? { type: 'survey', take, ticks: end } : undefined;
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    for (let wish = this.wish; wish; wish = this.wish) {
      const request = this.nextRequest(wish);
      if (!request) break;
      if (this.sandbox.isClosed) this.sandbox = new Sandbox();
      const { sandbox } = this;
      const reply = await this.ask(request);
      // A sandbox that was closed for another pattern's sake has nothing to say about that one.
      if (!sandbox.isClosed || wish.take === this.wish?.take) this.take(reply, request, wish);
    }
    this.isWorking = false;
  }

  private async ask(request: Request): Promise<Reply> {
    if (request.take.source.length > LAB_LIMITS.bytes) return { type: 'fault', fault: { cause: 'size', tick: 0 } };
    return this.sandbox.ask(request);
  }

  private take(reply: Reply, request: Request, wish: Wish): void {
    const isLatest = wish.take === this.wish?.take;
    if (reply.type === 'unfinished') return;
    if (reply.type === 'picture' && request.type === 'picture') this.takePicture(reply, wish, isLatest);
    else if (!isLatest) return;
    else if (reply.type === 'survey' && request.type === 'survey') this.takeSurvey(reply.ticks, request.ticks);
    else this.fail(reply.type === 'fault' ? reply.fault : { cause: 'forged', tick: 0 }, request);
    this.onChange();
  }

  /** A picture of an older wish is shown too, so that dragging gives a moving picture however slow the pattern is. */
  private takePicture(picture: Picture, wish: Wish, isLatest: boolean): void {
    const cause = flawIn(picture);
    const tick = Math.ceil(wish.time);
    if (cause && isLatest) this.stopAt({ cause, tick }, tick);
    if (cause) return;
    this.picture = picture;
    this.pictured = wish;
    if (isLatest) this.passed(tick);
  }

  private takeSurvey(log: Float32Array, end: number): void {
    this.surveyed = log.length / 4 - 1;
    const isWhole = this.surveyed >= end;
    if (isWhole || ++this.slices % SLICES_PER_SHOWING === 0) this.survey = new Survey(log);
    this.passed(isWhole ? Infinity : this.surveyed);
  }

  /** The fault of an earlier take stays up until the present one has got past its tick. */
  private passed(tick: number): void {
    if (this.reach === Infinity && this.fault && tick >= this.fault.tick) this.fault = undefined;
  }

  private fail(fault: Fault, request: Request): void {
    this.stopAt(fault, request.type === 'picture' ? Math.ceil(request.time) : request.ticks);
  }

  /** Whatever tick a fault claims, the one that was asked for is not asked for again. */
  private stopAt(fault: Fault, asked: number): void {
    this.fault = fault;
    this.reach = Math.min(fault.tick, asked) - 1;
    if (this.surveyed >= this.reach) this.surveyed = -1;
  }
}
