import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Lab } from '../lab.ts';
import { text } from './strings.ts';

/** What every part of the page is given. */
export interface LabProps {
  readonly lab: Lab;
}

/** Strokes on a grid of 24. */
const ICONS = {
  gallery: 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z',
  drafts: 'M8 3h8l4 4v11H8zM4 7v14h12M11.5 10h5M11.5 14h5',
  open: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z',
  save: 'M12 3v12M7 10l5 5 5-5M4 17v3h16v-3',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  picture: 'M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 4M16 9h.01',
  language: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18',
  close: 'M6 6l12 12M18 6L6 18',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  add: 'M12 5v14M5 12h14',
  play: 'M8 5l11 7-11 7z',
  pause: 'M7 5h3v14H7zM14 5h3v14h-3z',
  start: 'M6 5v14M19 6l-9 6 9 6z',
  back: 'M15 6l-6 6 6 6',
  on: 'M9 6l6 6-6 6',
  loop: 'M4 12v-1a4 4 0 0 1 4-4h12l-3-3M20 12v1a4 4 0 0 1-4 4H4l3 3',
  ship: 'M12 3l8 17-8-4-8 4z',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`lab-icon lab-icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** `bare` shows only the icon, and `primary` stands out. */
  look?: 'bare' | 'primary' | 'bare primary';
  isPressed?: boolean;
  isDisabled?: boolean;
  onPress(): void;
}

export function Button({ label, icon, look, isPressed, isDisabled, onPress }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class="lab-button"
      data-look={look}
      title={icon && label}
      aria-pressed={isPressed}
      disabled={isDisabled}
      onClick={onPress}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

interface DialogProps extends LabProps {
  name: 'gallery' | 'drafts' | 'link';
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog. The browser keeps the focus in it, closes it on Escape and gives the focus back. */
export function Dialog({ lab: { say }, name, onClose, children }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.setAttribute('closedby', 'any');
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} class={`lab-dialog lab-${name}`} aria-labelledby="dialog-title" onClose={onClose}>
      <div class="lab-dialog-head">
        <h2 id="dialog-title" class="enamel">
          {say(text[name])}
        </h2>
        <Button label={say(text.close)} icon="close" look="bare" onPress={onClose} />
      </div>
      <div class="lab-dialog-body">{children}</div>
    </dialog>
  );
}

/** The latest thing that the lab has to tell. */
export function NoticeBar({ lab }: LabProps): VNode {
  const { notice, say } = lab;
  return (
    <div class="lab-notices" role="status">
      {notice && (
        <div class="lab-notice">
          <p>{say(notice.words)}</p>
          {notice.undo && <Button label={say(text.undo)} onPress={notice.undo} />}
          <Button label={say(text.close)} icon="close" look="bare" onPress={() => lab.tell(undefined)} />
        </div>
      )}
    </div>
  );
}
