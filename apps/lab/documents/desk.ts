import type { Draft, Drafts } from './drafts.ts';
import type { Sheet, View } from './sheet.ts';

/** Where the open pattern came from: a draft or a gallery pattern by its id, a link, or a draft that is gone. */
export type Origin =
  { readonly type: 'draft' | 'gallery'; readonly id: string } | { readonly type: 'link' | 'deleted' };

/**
 * The open pattern. Opening one never writes over anything: the first edit of a link or a gallery pattern makes a new
 * draft, and so does finding that another tab has changed this one.
 */
export class Desk {
  constructor(
    private readonly drafts: Drafts,
    public sheet: Sheet,
    public origin: Origin,
  ) {}

  edit(change: Partial<Sheet>): void {
    const own = this.ownDraft();
    const sheet = { ...this.sheet, ...change };
    this.hold(own ? this.drafts.put({ ...sheet, id: own.id, editedAt: Date.now() }) : this.drafts.add(sheet));
  }

  /** Notes how a draft is being looked at, which is no edit. */
  keepView(view: View): void {
    const own = this.ownDraft();
    this.sheet = { ...this.sheet, view };
    if (own) this.drafts.put({ ...own, view });
  }

  /** After the drafts have changed: if another tab wrote over this text, this text becomes a new draft, and the answer is true. */
  rescue(): boolean {
    const stored = this.storedDraft();
    if (!stored && this.origin.type === 'draft') this.origin = { type: 'deleted' };
    if (!stored) return false;
    if (stored.source === this.sheet.source) {
      this.sheet = { ...this.sheet, name: stored.name };
      return false;
    }
    this.hold(this.drafts.add(this.sheet));
    return true;
  }

  private storedDraft(): Draft | undefined {
    return this.origin.type === 'draft' ? this.drafts.find(this.origin.id) : undefined;
  }

  private ownDraft(): Draft | undefined {
    const stored = this.storedDraft();
    return stored?.source === this.sheet.source ? stored : undefined;
  }

  private hold({ id, name, source, view }: Draft): void {
    this.sheet = { name, source, view };
    this.origin = { type: 'draft', id };
  }
}
