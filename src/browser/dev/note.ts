const STYLE = `
  #tamaya-note { position: fixed; z-index: 100; inset: auto 8px 8px; width: fit-content; max-width: 760px; margin-left: auto;
    padding: 8px 14px; border-left: 4px solid #4fe3f0; border-radius: 4px; background: #1b2d4af2; color: #f2ebdd;
    font: 14px/1.45 system-ui, sans-serif; white-space: pre-line; overflow-wrap: anywhere; }
  #tamaya-note[role=alert] { border-color: #ff6b6b; }
  #tamaya-note:empty { display: none; }
  body:has(#tamaya-note.clears-view) [data-screen=paused] [data-menu] { opacity: 0; pointer-events: none; }`;

/** A line at the foot of the page, for the author. */
export class Note {
  private readonly element = Object.assign(document.createElement('div'), { id: 'tamaya-note' });

  constructor() {
    document.head.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
    document.body.append(this.element);
    for (const type of ['keydown', 'pointerdown']) {
      addEventListener(type, () => this.element.classList.remove('clears-view'));
    }
  }

  show(text: string, role: 'status' | 'alert' = 'status'): void {
    Object.assign(this.element, { textContent: text, role });
  }

  /** Keeps the pause menu off the field until the next key or click, so that a change can be seen. */
  clearView(): void {
    this.element.classList.add('clears-view');
  }
}
