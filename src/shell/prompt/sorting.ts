const SLICE = 2048;

type Order<T> = (a: T, b: T) => number;

/** A stable merge sort that calls `breathe` often. The language's own would freeze the screen. */
export async function sortInSlices<T>(
  items: readonly T[],
  order: Order<T>,
  breathe: () => Promise<void>,
): Promise<T[]> {
  await breathe();
  if (items.length <= SLICE) return items.toSorted(order);

  const middle = items.length >> 1;
  const left = await sortInSlices(items.slice(0, middle), order, breathe);
  const right = await sortInSlices(items.slice(middle), order, breathe);
  const merged: T[] = [];
  let [i, j] = [0, 0];
  while (i < left.length && j < right.length) {
    merged.push(order(left[i], right[j]) <= 0 ? left[i++] : right[j++]);
    if (merged.length % SLICE === 0) await breathe();
  }
  return merged.concat(left.slice(i), right.slice(j));
}
