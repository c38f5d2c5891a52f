import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LONGEST_NAME } from '../documents/sheet.ts';
import { Editor } from '../editor/editor.ts';
import { notationOf } from '../notation.ts';
import { JAPANESE_PHRASES, text } from './strings.ts';
import type { LabProps } from './widgets.tsx';

const NOTATION_NAMES = { typescript: 'TypeScript', bulletml: 'BulletML' };

function Heading({ lab }: LabProps): VNode {
  const { say, desk, drafts } = lab;
  const state = desk.origin.type !== 'draft' ? 'untouched' : drafts.isSaved(desk.origin.id) ? 'saved' : 'notSaved';
  return (
    <div class="lab-heading">
      <input
        type="text"
        aria-label={say(text.name)}
        value={desk.sheet.name}
        placeholder={say(text.untitled)}
        maxLength={LONGEST_NAME}
        spellcheck={false}
        onInput={({ currentTarget }) => lab.edit({ name: currentTarget.value })}
      />
      <span class="lab-state" data-state={state}>
        {say(text[state])}
      </span>
      <span class="lab-tag">{NOTATION_NAMES[notationOf(desk.sheet.source)]}</span>
    </div>
  );
}

/** The editor, with the pattern's name above it and any fault below. */
export function CodePanel({ lab }: LabProps): VNode {
  const { say, language, desk } = lab;
  const fault = lab.session.rehearsal.fault ?? lab.session.search?.fault;
  const message = fault ? say(text.fault(fault)) : '';
  const blemish = fault?.line ? { message, line: fault.line, column: fault.column } : undefined;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);

  useLayoutEffect(() => {
    if (host.current) editor.current ??= new Editor(host.current, (source) => lab.edit({ source }));
    editor.current?.open(desk.sheet.source);
  }, [desk]);
  useLayoutEffect(
    () => editor.current?.setWording(say(text.editor), language === 'ja' ? JAPANESE_PHRASES : {}),
    [language],
  );
  useLayoutEffect(() => editor.current?.mark(blemish), [fault, language]);

  return (
    <section class="plate lab-code" aria-label={say(text.code)}>
      <Heading lab={lab} />
      <div class="lab-editor" ref={host} />
      <div role="alert">
        {fault && (
          <div class="lab-fault">
            {blemish ? (
              <button type="button" onClick={() => editor.current?.goTo(blemish)}>
                {say(text.line(blemish.line))}
              </button>
            ) : (
              <b>{say(text.error)}</b>
            )}
            <p>
              <span lang={fault.cause === 'error' ? 'en' : language}>{message}</span>{' '}
              {fault.tick > 0 && <small>({say(text.atTick(fault.tick))})</small>}
            </p>
          </div>
        )}
      </div>
      {!fault && <p class="lab-tip">{say(text.tip)}</p>}
    </section>
  );
}
