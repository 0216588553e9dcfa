/** An element of index.html. */
export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** A click on `element` leaves the focus, and so the on-screen keyboard, where it is. */
export function leaveFocusAlone(element: HTMLElement): void {
  element.addEventListener('mousedown', (event) => event.preventDefault());
}
