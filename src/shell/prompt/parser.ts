// The syntax of a command line. Nothing here touches the machine.

import { DosError } from '../../disk/index.ts';

/** One command of a pipeline, with its `<` and `>` taken out of its text. */
export interface Stage {
  text: string;
  input?: string;
  output?: string;
  append?: boolean;
}

export interface Word {
  /** Without its quotes. */
  readonly text: string;
  /** As typed. */
  readonly raw: string;
  readonly start: number;
}

export interface Arguments {
  readonly operands: readonly string[];
  /** As typed, without their slash. */
  readonly switches: readonly string[];
}

// A quote that is never closed runs to the end of the line.
const WORD = /(?:"[^"]*"?|[^\s"])+/g;
const PIECE = /(>>?|<)\s*((?:"[^"]*"?|[^\s"<>|])*)|\||"[^"]*"?|[^"<>|]+/g;

export function parsePipeline(line: string): Stage[] {
  const stages: Stage[] = [{ text: '' }];
  for (const [piece, operator, target] of line.matchAll(PIECE)) {
    const stage = stages[stages.length - 1];
    if (piece === '|') stages.push({ text: '' });
    else if (operator) redirect(stage, operator, unquote(target));
    else stage.text += piece;
  }
  for (const stage of stages) stage.text = stage.text.trim();
  if (stages.some(({ text }) => text === '')) throw syntaxError('il manque une commande');
  return stages;
}

function redirect(stage: Stage, operator: string, path: string): void {
  if (path === '') throw syntaxError(`il manque un nom de fichier après ${operator}`);
  const side = operator === '<' ? 'input' : 'output';
  if (stage[side] !== undefined) throw syntaxError(`un seul ${operator[0]} par commande`);
  stage[side] = path;
  if (operator === '>>') stage.append = true;
}

export function syntaxError(cause: string): DosError {
  return new DosError(`Erreur de syntaxe : ${cause}`);
}

export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: raw, index }) => ({
    text: unquote(raw),
    raw,
    start: index,
  }));
}

/** Inside quotes, `""` stands for one quote. */
export function unquote(raw: string): string {
  return raw.replace(/"((?:[^"]|"")*)"?/g, (_, inner: string) => inner.replaceAll('""', '"'));
}

/** A name as it must be typed to stay one word. */
export function quote(name: string): string {
  return /[\s+]/.test(name) ? `"${name}"` : name;
}

/** `word`, to be put in `line` at `position`: without its own quotes if it lands between others. */
export function fitted(word: string, line: string, position: number): string {
  const betweenQuotes = line.slice(0, position).split('"').length % 2 === 0;
  return betweenQuotes ? unquote(word) : word;
}

/**
 * Tells switches from names. A slash also separates folders, so only what `known` accepts is a
 * switch, and only at the end of a word: `*.TXT/W/P` has two, `SOURCES/JEU` has none.
 */
export function parseArguments(tail: string, known?: RegExp): Arguments {
  const lastSwitch = known && new RegExp(`/(${known.source})$`, 'i');
  const [operands, switches]: string[][] = [[], []];

  for (let { raw } of wordsOf(tail)) {
    const position = switches.length;
    for (let found; (found = lastSwitch?.exec(raw)); raw = raw.slice(0, found.index)) {
      switches.splice(position, 0, found[1]);
    }
    if (/^\/-?[a-z](:.*)?$/i.test(raw)) throw new DosError(`Commutateur non valide - ${raw}`);
    if (raw !== '') operands.push(unquote(raw));
  }
  return { operands, switches };
}
