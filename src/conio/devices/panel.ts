import type { Screen } from '../screen.ts';

/** A second text screen, shown beside the first. */
export interface Panel {
  readonly screen: Screen;
  close(): void;
}
