import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Words } from 'tamaya/browser';
import { fragmentOf } from '../documents/link.ts';
import { text } from './strings.ts';
import { Button, Dialog, type LabProps } from './widgets.tsx';

const LOCAL_HOSTS = ['', 'localhost', '127.0.0.1'];

export function LinkDialog({ lab, onClose }: LabProps & { onClose(): void }): VNode {
  const { say, desk, session } = lab;
  const [link, setLink] = useState('');
  const [outcome, setOutcome] = useState<Words>('');
  const field = useRef<HTMLInputElement>(null);

  async function makeLink(): Promise<void> {
    session.drive((transport) => transport.pause());
    // Without the query, it opens in the language of whoever follows it.
    setLink(location.href.replace(/[?#].*/, '') + (await fragmentOf({ ...desk.sheet, view: session.view })));
  }
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome(text.copied);
    } catch {
      setOutcome(text.copyByHand);
    }
  }
  useLayoutEffect(() => void lab.unlessRefused(makeLink).then((isMade) => isMade || onClose()), []);

  return (
    <Dialog lab={lab} name="link" onClose={onClose}>
      <p>{say(text.linkHelp)}</p>
      <div class="lab-row">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={say(text.link)}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button label={say(text.copy)} look="primary" isDisabled={!link} onPress={() => void copy()} />
      </div>
      {LOCAL_HOSTS.includes(location.hostname) && <p>{say(text.localLink)}</p>}
      <b role="status">{say(outcome)}</b>
    </Dialog>
  );
}
