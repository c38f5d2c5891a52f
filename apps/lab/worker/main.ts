// The worker in the sandbox: the only place where a pattern's code runs.
import { guardDeterminism } from 'tamaya/bots';
import type { Reply, Request } from '../sandbox/protocol.ts';
import { Answers } from './answers.ts';

/** The frame is what keeps a pattern in. These go so that none is left running between requests, unwatched. */
const WITHDRAWN = ['Worker', 'setTimeout', 'setInterval', 'requestAnimationFrame', 'postMessage', 'close'];

function refuse(message: string): () => never {
  return () => {
    throw new Error(message);
  };
}

for (const name of WITHDRAWN) {
  Object.defineProperty(self, name, { get: refuse(`a pattern cannot use ${name}; to wait, yield a number of ticks`) });
}
guardDeterminism();
// The guard only watches ticks, and this could also be called as the module loads.
Math.random = refuse('Math.random() would give another picture every time; use self.world.rng');
// The pattern's own line can lie below many of the engine's.
Error.stackTraceLimit = 50;

function serve({ ports: [port] }: MessageEvent): void {
  const send = (reply: Reply): void => port.postMessage(reply);
  const answers = new Answers((share) => send({ type: 'progress', share }));
  port.onmessage = ({ data }: MessageEvent<Request>) => send(answers.answer(data));
  send({ type: 'ready' });
}

addEventListener('message', serve, { once: true });
