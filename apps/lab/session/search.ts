import type { Fault, Take, Verdict } from '../sandbox/protocol.ts';
import { Sandbox } from '../sandbox/sandbox.ts';

/** One asking of "Can it be dodged?". It has a sandbox of its own, so the picture stays alive meanwhile. */
export class Search {
  /** How far it has got, from 0 to 1. */
  share = 0;
  verdict: Verdict | undefined;
  fault: Fault | undefined;
  private readonly sandbox = new Sandbox();
  private isCancelled = false;

  constructor(
    take: Take,
    readonly ticks: number,
    private readonly onChange: (search: Search) => void,
  ) {
    void this.run(take);
  }

  get isRunning(): boolean {
    return !this.sandbox.isClosed;
  }

  cancel(): void {
    this.isCancelled = true;
    this.sandbox.close();
  }

  private async run(take: Take): Promise<void> {
    const reply = await this.sandbox.ask({ type: 'search', take, ticks: this.ticks }, (share) => {
      this.share = share;
      this.onChange(this);
    });
    this.sandbox.close();
    if (this.isCancelled) return;
    if (reply.type === 'verdict') this.verdict = reply;
    else this.fault = reply.type === 'fault' ? reply.fault : { cause: 'forged', tick: 0 };
    this.onChange(this);
  }
}
