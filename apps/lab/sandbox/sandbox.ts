import workerCode from 'virtual:lab-worker';
import { safeParse } from 'valibot';
import { LAB_LIMITS } from '../limits.ts';
import { FRAME_POLICY, FRAME_SCRIPT } from './frame.ts';
import { type Fault, type Reply, type Request, replySchema } from './protocol.ts';

/** After the page itself was held up, an answer may be waiting behind the alarm. It gets this long, in ms. */
const GRACE = 100;
/** A worker that has not started after this many ms never will. */
const START_PATIENCE = 20_000;

interface Question {
  answer(reply: Reply): void;
  onProgress?(share: number): void;
}

function framePage(): string {
  const policy = Object.assign(document.createElement('meta'), {
    httpEquiv: 'Content-Security-Policy',
    content: FRAME_POLICY,
  });
  return `<!doctype html>${policy.outerHTML}<script>${FRAME_SCRIPT}</script>`;
}

/**
 * A worker in a sandboxed frame, which has an origin of its own and so no storage, and a policy that allows no
 * network. It answers one request at a time, and is closed if it stays silent or speaks out of turn.
 */
export class Sandbox {
  private readonly frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: framePage() });
  private readonly channel = new MessageChannel();
  private readonly ready: Promise<Reply>;
  private question: Question | undefined;
  private alarm: number | undefined;
  private ending: Reply | undefined;

  constructor() {
    const { frame, channel } = this;
    this.ready = new Promise((answer) => {
      this.question = { answer };
    });
    channel.port1.onmessage = ({ data }) => this.hear(data);
    frame.sandbox.add('allow-scripts');
    frame.onload = () => frame.contentWindow?.postMessage(workerCode, '*', [channel.port2]);
    document.body.append(frame);
    this.alarm = window.setTimeout(() => this.close('unstarted'), START_PATIENCE);
  }

  get isClosed(): boolean {
    return this.ending !== undefined;
  }

  /** It never rejects: whatever goes wrong comes back as a fault. */
  async ask(request: Request, onProgress?: Question['onProgress']): Promise<Reply> {
    await this.ready;
    return (
      this.ending ??
      new Promise((answer) => {
        this.question = { answer, onProgress };
        this.setAlarm();
        this.channel.port1.postMessage(request);
      })
    );
  }

  close(cause: Fault['cause'] = 'silence'): void {
    this.ending ??= { type: 'fault', fault: { cause, tick: 0 } };
    this.channel.port1.close();
    // A worker ends with its frame, even in the middle of a loop.
    this.frame.remove();
    this.settle(this.ending);
  }

  private hear(data: unknown): void {
    const { success, output: reply } = safeParse(replySchema, data, { abortEarly: true });
    const { question } = this;
    if (!success || !question) this.close('forged');
    else if (reply.type === 'progress' && question.onProgress) {
      this.setAlarm();
      question.onProgress(reply.share);
    } else this.settle(reply);
  }

  private settle(reply: Reply): void {
    clearTimeout(this.alarm);
    this.question?.answer(reply);
    this.question = undefined;
  }

  private setAlarm(): void {
    clearTimeout(this.alarm);
    this.alarm = window.setTimeout(() => {
      this.alarm = window.setTimeout(() => this.close('silence'), GRACE);
    }, LAB_LIMITS.silence - GRACE);
  }
}
