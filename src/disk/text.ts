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

/** The characters alone, with line ends as they are. */
export function decodeCharacters(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);

  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd')) return text;
  const invalid = count(text, (code) => code === 0xfffd);
  const valid = count(text, (code) => code > 0x7f) - invalid;
  return valid >= invalid ? decodeMixed(bytes) : (strictUtf8(bytes) ?? decodeEightBit(bytes));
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

function count(text: string, matches: (code: number) => boolean): number {
  let total = 0;
  for (let i = 0; i < text.length; i++) if (matches(text.charCodeAt(i))) total++;
  return total;
}

function strictUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** UTF-8 to which an older editor has added lines. */
function decodeMixed(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    text += strictUtf8(line) ?? decodeEightBit(line);
    start = end;
  }
  return text;
}

/** The code page under which the bytes look most like French wins. */
function decodeEightBit(bytes: Uint8Array): string {
  const sample = bytes.subarray(0, 1 << 20);
  const dos = frenchness(decodeWith(CP850, sample)) > frenchness(decodeWith(WINDOWS_1252, sample));
  return decodeWith(dos ? CP850 : WINDOWS_1252, bytes);
}

function decodeWith(codePage: string, bytes: Uint8Array): string {
  const units = new Uint16Array(bytes.length).map((_, i) => codePage.charCodeAt(bytes[i]));
  return new TextDecoder('utf-16le').decode(new Uint8Array(units.buffer));
}

/** Many bytes are a French character in both pages, so most count only in their usual place. */
const SIGNS_OF_FRENCH = [
  /[éèêëâàîïôûùüç]/gu,
  /(?<!\p{L})[ÀÂÉÈÊÎÔÇ](?!\p{Lu}\p{Ll})|(?<=\p{Lu})[ÀÂÉÈÊËÎÏÔÛÙÇ]/gu,
  /(?<=\p{L})(?<!oil|j|\bl|del)…|(?<=\p{L})’(?=\p{L})|[œŒ](?=[uiU])|«\s?\p{L}|\s»|\d\s?[€°]/gu,
  /[─═█░▒▓]{3}/gu,
];

function frenchness(text: string): number {
  return SIGNS_OF_FRENCH.reduce((sum, sign) => sum + (text.match(sign)?.length ?? 0), 0);
}

/** The lines of decoded text. A final newline ends the last line, it does not start another. */
export function linesOf(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
