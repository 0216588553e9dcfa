// From indexes in a line to cells of the screen and back. They differ after a tab, which runs to
// the next stop, and after a character such as an emoji, which is two indexes and one cell.

export const TAB_WIDTH = 8;

const TAB = 9;
const UNEVEN = /[\t\ud800-\udfff]/;

function isSecondHalf(code: number): boolean {
  return code >= 0xdc00 && code <= 0xdfff;
}

/** The cell that follows the unit `code`, when that begins at `cell`. */
function advance(cell: number, code: number): number {
  if (code === TAB) return cell + TAB_WIDTH - (cell % TAB_WIDTH);
  return isSecondHalf(code) ? cell : cell + 1;
}

/** How far indexes and cells agree, up to `limit`. A search is much faster than the loops below. */
function evenLength(line: string, limit: number): number {
  const found = line.slice(0, limit).search(UNEVEN);
  return found < 0 ? Math.min(limit, line.length) : found;
}

/** The cell, from 0, where the character at `column` begins. */
export function cellOf(line: string, column: number): number {
  let cell = evenLength(line, column);
  for (let i = cell; i < column; i++) cell = advance(cell, line.charCodeAt(i));
  return cell;
}

/** The character that covers `target`, and the cell where it begins; or else the line's end. */
export function characterAt(line: string, target: number): { column: number; cell: number } {
  let column = evenLength(line, target);
  let cell = column;
  for (; column < line.length; column++) {
    const next = advance(cell, line.charCodeAt(column));
    if (next > target) break;
    cell = next;
  }
  return { column, cell };
}

export function nextColumn(line: string, column: number): number {
  return column + (isSecondHalf(line.charCodeAt(column + 1)) ? 2 : 1);
}

export function previousColumn(line: string, column: number): number {
  return Math.max(0, column - (isSecondHalf(line.charCodeAt(column - 1)) ? 2 : 1));
}
