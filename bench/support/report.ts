export function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

/** In Markdown. The first row is the heading. */
export function printTable([heading, ...rows]: readonly (readonly (string | number)[])[]) {
  const lines = [heading, heading.map(() => '---'), ...rows].map(
    (cells) => `| ${cells.join(' | ')} |`,
  );
  console.log(`${lines.join('\n')}\n`);
}
