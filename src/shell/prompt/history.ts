export const MAX_HISTORY = 200;

/** The lines typed before, as DOSKEY keeps them. */
export class History {
  readonly #lines: string[] = [];
  /** The line shown. One past the last stands for the one being typed. */
  #position = 0;
  #draft = '';

  get lines(): readonly string[] {
    return this.#lines;
  }

  add(line: string): void {
    if (line.trim() !== '' && line !== this.#lines.at(-1)) this.#lines.push(line);
    if (this.#lines.length > MAX_HISTORY) this.#lines.shift();
    this.rewind();
  }

  /** The next step back gives the last line. */
  rewind(): void {
    this.#position = this.#lines.length;
  }

  /** The line before or after `shown`. Coming back down gives what was being typed. */
  step(direction: -1 | 1, shown: string): string {
    if (this.#position === this.#lines.length) this.#draft = shown;
    this.#position = Math.max(0, Math.min(this.#lines.length, this.#position + direction));
    return this.#lines[this.#position] ?? this.#draft;
  }
}
