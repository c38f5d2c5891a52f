import { type Language, say, type Words } from 'tamaya/browser';
import { Desk, type Origin } from './documents/desk.ts';
import { type Draft, Drafts } from './documents/drafts.ts';
import { sheetFrom } from './documents/files.ts';
import { carriesPattern, sheetIn } from './documents/link.ts';
import { Refusal, type Sheet, USUAL_VIEW } from './documents/sheet.ts';
import { BLANKS, type Exhibit, GALLERY, SHOWPIECE } from './gallery/index.ts';
import type { Notation } from './notation.ts';
import { Session } from './session/session.ts';
import { text } from './ui/strings.ts';

/** Something to tell the author, perhaps with a way to take it back. */
export interface Notice {
  readonly words: Words;
  undo?(): void;
}

const wantsCalm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

function sheetOf({ id, source }: Exhibit, tick: number): Sheet {
  return { name: id, source, view: { ...USUAL_VIEW, tick } };
}

/** The whole lab, apart from how it looks: what is open, and how it got there. */
export class Lab {
  readonly drafts = new Drafts(() => localStorage);
  readonly session = new Session(() => this.changed());
  desk = new Desk(this.drafts, { name: '', source: '', view: USUAL_VIEW }, { type: 'link' });
  notice: Notice | undefined;
  private readonly listeners = new Set<() => void>();

  constructor(public language: Language) {}

  /** Calls back after every change, until the function that it returns is called. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  readonly say = (words: Words): string => say(words, this.language);

  /** Opens the link in the address; or else what this tab had open, the latest draft, or a showpiece. */
  async resume(): Promise<void> {
    const { type, id }: { type?: string; id?: string } = history.state ?? {};
    if (await this.followLink()) return;
    const exhibit = GALLERY.find((each) => type === 'gallery' && each.id === id);
    const draft = exhibit ? undefined : (this.drafts.find(id ?? '') ?? this.drafts.list()[0]);
    if (draft) this.openDraft(draft);
    else this.openExhibit(exhibit ?? SHOWPIECE, true);
  }

  /** Says whether the address had a pattern in it that could be opened. */
  async followLink(): Promise<boolean> {
    if (!carriesPattern(location.hash)) return false;
    this.notice = undefined;
    return this.unlessRefused(async () => this.open(await sheetIn(location.hash), { type: 'link' }));
  }

  openDraft(draft: Draft): void {
    this.open(draft, { type: 'draft', id: draft.id });
  }

  openExhibit(exhibit: Exhibit, isAtItsBest = wantsCalm()): void {
    this.open(sheetOf(exhibit, isAtItsBest ? exhibit.poster : 0), { type: 'gallery', id: exhibit.id });
    this.playUnlessCalm();
  }

  openBlank(notation: Notation): void {
    this.openDraft(this.drafts.add({ name: this.say(text.untitled), source: BLANKS[notation], view: USUAL_VIEW }));
    this.playUnlessCalm();
  }

  /** Each file becomes a new draft, and the last is left open. */
  async openFiles(files: readonly File[]): Promise<void> {
    this.notice = undefined;
    for (const file of files) {
      await this.unlessRefused(async () => {
        const sheet = await sheetFrom(file);
        this.openDraft(this.drafts.add(sheet));
        this.playUnlessCalm();
        if (sheet.source.includes('\uFFFD')) this.tell({ words: text.garbled(file.name) });
      }, file.name);
    }
  }

  edit(change: Partial<Pick<Sheet, 'name' | 'source'>>): void {
    const { origin } = this.desk;
    if (change.source !== undefined) this.session.change({ source: change.source });
    this.desk.edit({ ...change, view: this.session.view });
    if (JSON.stringify(origin) !== JSON.stringify(this.desk.origin)) this.noteOrigin();
    this.changed();
  }

  /** Call before the page may go away. */
  keepView(): void {
    this.desk.keepView(this.session.view);
  }

  /** Call when the drafts may have changed, as by another tab. */
  checkDraft(): void {
    if (this.desk.rescue()) {
      this.noteOrigin();
      this.notice = { words: text.rescued(this.desk.sheet.name) };
    }
    this.changed();
  }

  removeDraft(draft: Draft): void {
    const undo = (): void => {
      this.drafts.put(draft);
      if (this.desk.origin.type === 'deleted' && this.desk.sheet.source === draft.source) this.openDraft(draft);
      this.tell(undefined);
    };
    this.drafts.remove(draft.id);
    this.checkDraft();
    this.tell({ words: text.removed(draft.name), undo });
  }

  setLanguage(language: Language): void {
    const address = new URL(location.href);
    address.searchParams.set('lang', language);
    history.replaceState(history.state, '', address);
    this.language = language;
    this.changed();
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.changed();
  }

  /** Does something that may be refused, tells the author if it is, and says whether it was done. */
  async unlessRefused(act: () => Promise<void>, subject?: string): Promise<boolean> {
    try {
      await act();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.tell({ words: text.refusal(error.reason, subject) });
      return false;
    }
  }

  private open({ name, source, view }: Sheet, origin: Origin): void {
    this.keepView();
    this.desk = new Desk(this.drafts, { name, source, view }, origin);
    this.noteOrigin();
    this.session.open(source, view);
  }

  private playUnlessCalm(): void {
    if (!wantsCalm()) this.session.togglePlaying();
  }

  /** The tab's own history remembers what is open across a reload. A link stays in the address until it is edited. */
  private noteOrigin(): void {
    const { origin } = this.desk;
    const address = new URL(location.href);
    if (origin.type !== 'link') address.hash = '';
    history.replaceState(origin, '', address);
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}
