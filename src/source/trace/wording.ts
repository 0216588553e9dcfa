// Every value reaches the screen through here, so this is where JEU's word is kept secret.

import { keyLabel } from '../../ui/key-bar.ts';
import type { Language } from '../catalogue.ts';
import type { Call, Variable } from './history.ts';
import { spell } from './values.ts';

/** The same for any word, whatever its length. */
const HIDDEN = '?????';

export class Wording {
  /** With `harmless`, all other values are hidden. */
  constructor(
    private readonly language: Language,
    private readonly harmless?: readonly string[],
  ) {}

  variable(variable: Variable): string {
    return `${variable.name} = ${this.#value(variable)}`;
  }

  /** With its result, once it has one. */
  call({ name, args, result }: Call): string {
    const call = `${name}(${args.map((arg) => this.#value(arg)).join(',')})`;
    return result === undefined ? call : `${call} = ${this.#value({ name, value: result })}`;
  }

  /** A character typed may be a letter of the secret. */
  key(name: string): string {
    if (this.harmless && [...name].length === 1) return '?';
    return name === 'Enter' ? '◄┘' : keyLabel(name);
  }

  #value({ name, value }: Variable): string {
    const isSecret = this.harmless && !this.harmless.includes(name) && value !== '';
    return isSecret ? HIDDEN : spell(name, value, this.language);
  }
}
