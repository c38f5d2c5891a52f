import '../styles/frame.css';
import '../styles/widgets.css';
import '../styles/panels.css';
import '../styles/timeline.css';
import '../styles/dialogs.css';
import '../styles/small.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Bar, type DialogName, saveFile } from './bar.tsx';
import { CodePanel } from './code-panel.tsx';
import { Controls } from './controls.tsx';
import { DraftsDialog } from './drafts-dialog.tsx';
import { Field } from './field.tsx';
import { GalleryDialog } from './gallery-dialog.tsx';
import { LinkDialog } from './link-dialog.tsx';
import { text } from './strings.ts';
import { Timeline } from './timeline.tsx';
import { Button, type LabProps, NoticeBar } from './widgets.tsx';

const DIALOGS = { gallery: GalleryDialog, drafts: DraftsDialog, link: LinkDialog };
/** A small screen shows one of these at a time. */
const PANES = ['code', 'controls'] as const;

/** Opens files that are dropped anywhere on the page, and says whether one is being held over it. */
function useDrops({ lab }: LabProps, onDrop: () => void): boolean {
  const [isOver, setIsOver] = useState(false);
  useLayoutEffect(() => {
    const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
    addEventListener('dragover', (event) => {
      if (hasFiles(event)) event.preventDefault();
      setIsOver(hasFiles(event));
    });
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setIsOver(false));
    addEventListener('drop', (event) => {
      setIsOver(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      onDrop();
      void lab.openFiles([...(event.dataTransfer?.files ?? [])]);
    });
  }, []);
  return isOver;
}

function useShortcuts({ lab }: LabProps): void {
  useLayoutEffect(() => {
    addEventListener('keydown', (event) => {
      const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
      if (isCommand && event.key === 's') saveFile(lab);
      else if (isCommand ? event.key === 'Enter' : event.key === ' ' && event.target === document.body)
        lab.session.togglePlaying();
      else return;
      event.preventDefault();
    });
  }, []);
}

export function App({ lab }: LabProps): VNode {
  const { say, language } = lab;
  const [, setChanges] = useState(0);
  const [dialog, setDialog] = useState<DialogName>();
  const [pane, setPane] = useState<(typeof PANES)[number]>('code');
  const closeDialog = (): void => setDialog(undefined);
  const isFileOver = useDrops({ lab }, closeDialog);
  const OpenDialog = dialog && DIALOGS[dialog];
  useShortcuts({ lab });
  useLayoutEffect(() => lab.subscribe(() => setChanges((count) => count + 1)), []);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = `${lab.desk.sheet.name} · Tamaya ${say(text.title)}`;
  }, [language, lab.desk.sheet.name]);

  return (
    <div class="tamaya lab" data-pane={pane}>
      <div class="room" />
      <Bar lab={lab} onDialog={setDialog} />
      <main>
        <CodePanel lab={lab} />
        <Field lab={lab} />
        <div class="lab-panes">
          {PANES.map((name) => (
            <Button key={name} label={say(text[name])} isPressed={name === pane} onPress={() => setPane(name)} />
          ))}
        </div>
        <Controls lab={lab} />
        <Timeline lab={lab} />
        {dialog !== 'drafts' && <NoticeBar lab={lab} />}
        {isFileOver && <p class="lab-drop">{say(text.dropHere)}</p>}
      </main>
      {OpenDialog && <OpenDialog lab={lab} onClose={closeDialog} />}
    </div>
  );
}
