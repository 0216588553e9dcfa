export { charOf, codeOf, glyphOf, widthOf } from './characters.ts';
export * from './colors.ts';
export * from './constants.ts';
export type { Clipboard, Devices, Settings } from './devices/index.ts';
export { FILE } from './file.ts';
export { atof, atoi, type Printable, sprintf } from './format.ts';
export {
  type Clock,
  createHardware,
  type Hardware,
  type Speaker,
  type Transcript,
} from './hardware.ts';
export {
  type InputEvent,
  Keyboard,
  type KeyboardMode,
  MAX_PASTE_LENGTH,
  type MouseInput,
  type Paste,
} from './keyboard.ts';
export { biosCodes, isBreak, isText, keyFor, keyName, type KeyPress, keyPress } from './keys.ts';
export { type KeyOutcome, type Line, type LineOptions, MAX_LINE_LENGTH } from './line-reader.ts';
export { type Machine, type Program, run, type RunOptions } from './machine.ts';
export { Interrupted } from './process.ts';
export { createRandom, type Random } from './random.ts';
export { type Cell, type Cursor, type Display, type Rect, Screen } from './screen.ts';
export { EndOfInput } from './stdio.ts';
export type { Note } from './time.ts';
export type { TextInfo } from './video.ts';
