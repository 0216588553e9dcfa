// Files are bytes and text is Unicode. We write one encoding, and read those that people use.

import { CP850, WINDOWS_1252 } from './code-pages.ts';

/** UTF-8, with CR LF for each `\n`. */
export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text.replace(/\r?\n/g, '\r\n'));
}

/** Gives composed accents and `\n` between lines, without byte-order mark or final Ctrl+Z. */
export function decodeText(bytes: Uint8Array): string {
  // CR CR LF is a line end that went through text mode twice.
  return withoutEndMark(decodeCharacters(bytes))
    .replace(/\r\r\n|\r\n?/g, '\n')
    .normalize('NFC');
}

function withoutEndMark(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\x1a') end--;
  return text.slice(0, end);
}

function decodeCharacters(bytes: Uint8Array): string {
  try {
    const utf16 = utf16Of(bytes);
    return new TextDecoder(utf16 ?? 'utf-8', { fatal: !utf16 }).decode(bytes);
  } catch {
    return decodeLineByLine(bytes);
  }
}

/** Without a byte-order mark, Latin text in UTF-16 shows by a zero in every other byte. */
export function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 512);
  const zeros = [0, 0];
  sample.forEach((byte, i) => (zeros[i % 2] += byte === 0 ? 1 : 0));
  if (zeros[1] > sample.length / 4 && zeros[0] === 0) return 'utf-16le';
  if (zeros[0] > sample.length / 4 && zeros[1] === 0) return 'utf-16be';
  return undefined;
}

/** Line by line, since a file that went through two editors may be UTF-8 in part. */
function decodeLineByLine(bytes: Uint8Array): string {
  const utf8 = new TextDecoder().decode(bytes).split('\n');
  const isUtf8 = (line: number): boolean => !utf8[line].includes('\ufffd');
  const [windows, dos] = [WINDOWS_1252, CP850].map((codePage) =>
    decodeWith(codePage, bytes)
      .split('\n')
      .map((text, line) => (isUtf8(line) ? utf8[line] : text))
      .join('\n'),
  );
  return frenchness(dos) > frenchness(windows) ? dos : windows;
}

function decodeWith(codePage: string, bytes: Uint8Array): string {
  const units = new Uint16Array(bytes).map((byte) => codePage.charCodeAt(byte));
  return new TextDecoder('utf-16le').decode(new Uint8Array(units.buffer));
}

/** Many bytes are a French character in both pages, so most count only in their usual place. */
const SIGNS_OF_FRENCH = [
  /[éèêëâàîïôûùüç]/gu,
  /(?<!\p{L})[ÀÂÉÈÊÎÔÇ](?!\p{Lu}\p{Ll})|(?<=\p{Lu})[ÀÂÉÈÊËÎÏÔÛÙÇ]/gu,
  /(?<=\p{L})(?<!oil|j|\bl|del)…|(?<=\p{L})’(?=\p{L})|[œŒ](?=[uiU])|«\s?\p{L}|\s»|\d\s?[€°]/gu,
  /[─═█░▒▓](?=[─═█░▒▓])/gu,
];

const SAMPLE_LENGTH = 200_000;

function frenchness(text: string): number {
  // From the first accent on, since a long file may begin with none.
  const start = Math.max(0, text.search(/[^\0-\x7f]/) - 10);
  const sample = text.slice(start, start + SAMPLE_LENGTH);
  return SIGNS_OF_FRENCH.reduce((sum, sign) => sum + (sample.match(sign)?.length ?? 0), 0);
}

/** The lines of decoded text. A final newline ends the last line, it does not start another. */
export function linesOf(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
