import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { fileOf } from '../documents/files.ts';
import { text } from './strings.ts';
import { Button, Dialog, type LabProps, NoticeBar } from './widgets.tsx';

export function DraftsDialog({ lab, onClose }: LabProps & { onClose(): void }): VNode {
  const { say, language, desk } = lab;
  const drafts = lab.drafts.list();
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const andClose = (open: () => void) => () => {
    open();
    onClose();
  };
  useLayoutEffect(() => lab.session.drive((transport) => transport.pause()), []);

  return (
    <Dialog lab={lab} name="drafts" onClose={onClose}>
      <div class="lab-row">
        <Button label={say(text.newTypescript)} icon="add" onPress={andClose(() => lab.openBlank('typescript'))} />
        <Button label={say(text.newBulletml)} icon="add" onPress={andClose(() => lab.openBlank('bulletml'))} />
      </div>
      {drafts.length === 0 && <p>{say(text.noDrafts)}</p>}
      <ul class="lab-draft-list">
        {drafts.map((draft) => {
          const isOpen = desk.origin.type === 'draft' && desk.origin.id === draft.id;
          return (
            <li key={draft.id}>
              <button type="button" aria-current={isOpen} onClick={andClose(() => isOpen || lab.openDraft(draft))}>
                <b>{fileOf(draft).name}</b>
                <span>{isOpen ? say(text.isOpen) : dates.format(draft.editedAt)}</span>
              </button>
              <Button
                label={say(text.remove(draft.name))}
                icon="remove"
                look="bare"
                onPress={() => lab.removeDraft(draft)}
              />
            </li>
          );
        })}
      </ul>
      <NoticeBar lab={lab} />
    </Dialog>
  );
}
