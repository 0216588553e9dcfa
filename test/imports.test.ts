import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** A folder of `src` may import from its own layer and from those after it. */
const LAYERS = [
  ['hosts', 'index.ts'],
  ['shell', 'terminal'],
  ['games', 'editor', 'source', 'turbo', 'exam', 'pascal', 'network'],
  ['ui'],
  ['conio'],
  ['disk'],
];

const layerOf = (path: string) =>
  LAYERS.findIndex((folders) => folders.includes(path.split('/')[0]));

const imports = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts'))
  .flatMap((from) =>
    Array.from(
      readFileSync(`src/${from}`, 'utf8').matchAll(/(?:from |import\(?\s*)'(\.[^']+)'/g),
      ([, relative]) => ({
        from,
        to: posix.join(posix.dirname(from), relative),
      }),
    ),
  );

test('imports point one way', () => {
  const inSource = imports.filter(({ to }) => !to.startsWith('../'));
  expect(inSource.length).toBeGreaterThan(100);
  expect(
    inSource.filter(({ from, to }) => layerOf(from) < 0 || layerOf(to) < layerOf(from)),
  ).toEqual([]);
});

test('the logic of Tetris never touches conio', () => {
  const conio = imports.filter(({ to }) => to.startsWith('conio/')).map(({ from }) => from);
  expect(conio).toContain('games/tetris/affiche.ts');
  expect(conio).not.toContain('games/tetris/tetris.ts');
});
