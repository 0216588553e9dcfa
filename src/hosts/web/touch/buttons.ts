import { leaveFocusAlone } from '../page/dom.ts';

/** A group of touch keys. Using it leaves the on-screen keyboard as it is. */
export function buttonGroup(
  className: string,
  label: string,
  buttons: readonly HTMLElement[] = [],
): HTMLElement {
  const group = Object.assign(document.createElement('div'), { className });
  group.setAttribute('role', 'group');
  group.setAttribute('aria-label', label);
  group.append(...buttons);
  leaveFocusAlone(group);
  group.addEventListener('contextmenu', (event) => event.preventDefault());
  return group;
}

export function button(label: string, onClick: (event: MouseEvent) => void): HTMLButtonElement {
  const element = Object.assign(document.createElement('button'), {
    type: 'button',
    textContent: label,
    tabIndex: -1,
  });
  element.addEventListener('click', onClick);
  return element;
}

/** A button that acts as the finger lands, like a key. `down` gives what to do when it lifts. */
export function holdButton(label: string, down: () => () => void): HTMLButtonElement {
  // A screen reader clicks without any pointer.
  const element = button(label, ({ detail }) => detail === 0 && down()());

  element.addEventListener('pointerdown', ({ pointerId }) => {
    const up = down();
    const listening = new AbortController();
    const onLift = (event: PointerEvent): void => {
      if (event.pointerId !== pointerId) return;
      listening.abort();
      up();
    };
    // On the window, since the button may be gone before the finger lifts.
    window.addEventListener('pointerup', onLift, { signal: listening.signal });
    window.addEventListener('pointercancel', onLift, { signal: listening.signal });
  });
  return element;
}
