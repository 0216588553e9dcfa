// `*` and `?` in file names.

import { keyOf } from './paths.ts';

export function hasWildcards(name: string): boolean {
  return /[*?]/.test(name);
}

/**
 * As in DOS, a name without an extension is read as if it ended in a point, so `*.*` matches every
 * name and `*.` those without extension. Before a point or at the end, `?` may match nothing.
 */
export function matches(pattern: string, name: string): boolean {
  const symbols = [...keyOf(pattern.normalize('NFC'))];
  const chars = [...keyOf(name)];
  return spells(symbols, chars) || (!name.includes('.') && spells(symbols, [...chars, '.']));
}

/** Follows every way of matching at once: a regular expression could take for ever on `*a*a*a…`. */
function spells(symbols: readonly string[], chars: readonly string[]): boolean {
  // reached[i]: the symbols seen so far can match the first i characters.
  let reached = [true, ...chars.map(() => false)];
  for (const symbol of symbols) {
    const before = reached;
    const first = before.indexOf(true);
    if (first < 0) return false;
    reached = before.map((stays, i) => {
      if (symbol === '*') return i >= first;
      if (symbol !== '?') return i > 0 && before[i - 1] && chars[i - 1] === symbol;
      return (i > 0 && before[i - 1]) || (stays && (chars[i] ?? '.') === '.');
    });
  }
  return reached[chars.length];
}

/** The name that `REN` or `COPY` gives: `*.BAK` makes `NOTES.BAK` of `NOTES.TXT`. */
export function renamed(name: string, pattern: string): string {
  if (!pattern.includes('.')) return fill(name, pattern);
  const [[stem, extension], [newStem, newExtension]] = [splitName(name), splitName(pattern)];
  return `${fill(stem, newStem)}.${fill(extension, newExtension)}`.replace(/\.$/, '');
}

/** What comes before the last point, and what comes after it. */
export function splitName(name: string): [stem: string, extension: string] {
  const point = name.lastIndexOf('.');
  return point < 0 ? [name, ''] : [name.slice(0, point), name.slice(point + 1)];
}

/** `?` keeps the character at its place, and `*` all those from its place on. */
function fill(old: string, pattern: string): string {
  const chars = [...old];
  const kept = (symbol: string, i: number): string =>
    symbol === '*' ? chars.splice(i).join('') : symbol === '?' ? (chars[i] ?? '') : symbol;
  return [...pattern].map(kept).join('');
}
