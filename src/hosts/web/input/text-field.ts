/** Always in the field, so that Backspace has something to delete and is reported. */
const PADDING = ' ';
/** The accent of a dead key, shown while it waits for its letter. */
const PENDING_ACCENT = /[´`^¨~ˆ˜]$/;

/**
 * Reads the text that comes with no key events: from on-screen keyboards, dead keys and input
 * methods. Their events differ, repeat and contradict each other, but the field's value is always
 * right. So after each event we type the difference between that value and the last.
 */
export class TextField {
  #typed = PADDING;
  #composing = false;

  constructor(
    private readonly field: HTMLTextAreaElement,
    private readonly type: (text: string) => void,
  ) {
    const listen = (name: string, update: (event: Event) => void): void =>
      window.addEventListener(name, (event) => event.target === field && update(event), true);

    listen('compositionstart', () => (this.#composing = true));
    listen('compositionend', () => this.#update(false));
    listen('input', () => this.#update(this.#composing));
    listen('focus', () => this.reset());
    document.addEventListener('selectionchange', () => this.#keepCaretAtEnd());
    this.reset();
  }

  /** Empties the field, which ends any composition. What was typed stays typed. */
  reset(): void {
    this.#composing = false;
    this.#typed = PADDING;
    if (this.field.value !== PADDING) this.field.value = PADDING;
  }

  #update(composing: boolean): void {
    const value = composing ? this.field.value.replace(PENDING_ACCENT, '') : this.field.value;
    const [before, after] = [[...this.#typed], [...value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;

    this.#typed = value;
    if (!composing) this.reset();
    this.type(
      '\b'.repeat(before.length - same) +
        after
          .slice(same)
          .join('')
          .replace(/[^\P{Cc}\n]/gu, ''),
    );
  }

  #keepCaretAtEnd(): void {
    const { selectionStart, value } = this.field;
    if (this.#composing || document.activeElement !== this.field) return;
    if (selectionStart !== value.length) this.field.setSelectionRange(value.length, value.length);
  }
}
