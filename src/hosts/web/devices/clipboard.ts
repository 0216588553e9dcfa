import type { Clipboard } from '../../../conio/index.ts';

/** `navigator.clipboard` is missing over plain http, which is how a classroom is served. */
export const clipboard: Clipboard = {
  async read() {
    try {
      return await navigator.clipboard.readText();
    } catch {
      return undefined;
    }
  },
  async write(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      copyByCommand(text);
    }
  },
};

function copyByCommand(text: string): void {
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  window.addEventListener('copy', onCopy, true);
  document.execCommand('copy');
  window.removeEventListener('copy', onCopy, true);
}
