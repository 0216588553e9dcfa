/** The window is this much shorter than it was, at least, when an on-screen keyboard is open. */
const KEYBOARD_SHARE = 0.8;

/**
 * Keeps `machine` to the part of the window that can be seen. iOS lays its keyboard over the page,
 * where Android shrinks the page; the visual viewport tells the truth in both.
 */
export function followViewport(machine: HTMLElement): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  let full = { width: 0, height: 0 };

  const follow = (): void => {
    // The user has zoomed in, and the page must not shrink away from them.
    if (viewport.scale > 1.01) return;
    const { width, height, offsetTop } = viewport;
    if (width !== full.width || height > full.height) full = { width, height };
    Object.assign(machine.style, { top: `${offsetTop}px`, height: `${height}px` });
    document.body.classList.toggle('typing', height < full.height * KEYBOARD_SHARE);
    document.body.classList.toggle('sideways', width > full.height * 1.2);
  };

  viewport.addEventListener('resize', follow);
  viewport.addEventListener('scroll', follow);
  follow();
}

export function keyboardIsOpen(): boolean {
  return document.body.classList.contains('typing');
}
