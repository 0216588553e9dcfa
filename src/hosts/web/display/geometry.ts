export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A VGA monitor's shape. */
const ASPECT = 4 / 3;
/** How far from that shape the picture may be, to fill more of the window. */
const TOLERANCE = 1.07;

/**
 * The largest cell that makes a picture of about 4:3 in `room`, all in device pixels. A cell is a
 * whole number of them: an edge that falls inside a pixel shows as a seam.
 */
export function cellSize(room: Size, columns: number, rows: number): Size {
  const heightPerWidth = columns / rows / ASPECT;
  const tallest = Math.floor(room.height / rows);
  const widest = Math.floor(room.width / columns);
  const width = Math.max(1, Math.min(widest, Math.floor((tallest / heightPerWidth) * TOLERANCE)));
  return { width, height: Math.max(1, Math.min(tallest, Math.round(width * heightPerWidth))) };
}

/** How to place two screens in `room`, in CSS pixels. */
export function arrangement(room: Size): 'beside' | 'under' | 'in-turn' {
  const pictureWidth = (width: number, height: number): number => Math.min(width, height * ASPECT);
  const alone = pictureWidth(room.width, room.height);
  const beside = pictureWidth(room.width / 2, room.height);
  const under = pictureWidth(room.width, room.height / 2);
  const readable = Math.min(480, alone * 0.8);
  if (Math.max(beside, under) < readable) return 'in-turn';
  return beside > under ? 'beside' : 'under';
}
