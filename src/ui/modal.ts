import type { Machine } from '../conio/index.ts';

/** The little of a machine that menus and dialogs use. */
export type Console = Pick<Machine, 'screen' | 'getevent' | 'announce'>;

/**
 * Runs `work` over what is on screen, then puts that back. Meanwhile a click on what lies below no
 * longer presses its key. `work` is given a function that wipes what it has drawn.
 */
export async function modal<T>(
  { screen }: Console,
  work: (wipe: () => void) => Promise<T>,
): Promise<T> {
  const restore = screen.save();
  const inert = screen.cells.map(({ char, attr }) => ({ char, attr }));
  screen.write(screen.bounds, inert);
  try {
    return await work(screen.save());
  } finally {
    restore();
  }
}
