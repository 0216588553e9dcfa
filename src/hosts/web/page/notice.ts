import { byId } from './dom.ts';

const MS_PER_CHARACTER = 70;
let timer: number | undefined;

/** Shows a message over the page for as long as it takes to read. */
export function notify(message: string): void {
  const notice = byId('notice');
  if (notice.textContent !== message) notice.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), 1000 + message.length * MS_PER_CHARACTER);
}
