import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DiskError, MemoryStore, type Store } from '../../../src/disk/index.ts';
import { createScores, type SCORE, type Scores } from '../../../src/games/tetris/score.ts';
import { start, type TestOptions } from '../../support/machine.ts';

async function open(options: TestOptions = {}) {
  let scores!: Scores;
  const { disk } = await start(async (machine) => void (scores = createScores(machine)), options);
  async function best() {
    const aScores: SCORE[] = [];
    await scores.MeilleursScores(aScores);
    return aScores.filter(({ score }) => score > 0).map(({ score, nom }) => `${score} ${nom}`);
  }
  return { ...scores, disk, best };
}

const holding = (content: string | Uint8Array) => open({ files: { 'SCORES.TXT': content } });
const TEN = Array.from({ length: 10 }, (_, i) => `${20 - i} N${i}\n`).join('');

it("writes the lab's format, with a name of 18 characters at most", async () => {
  const { AjouteScore, disk } = await open();
  await AjouteScore({ score: 7, nom: 'Marie-Hélène de La Tour' });
  await AjouteScore({ score: 123, nom: 'a\n9 b' });
  expect(new TextDecoder().decode(await disk.read('SCORES.TXT'))).toBe(
    '  123 a 9 b\r\n    7 Marie-Hélène de La\r\n',
  );
});

it('reads the file of the first release', async () => {
  const { best } = await holding(readFileSync('test/fixtures/scores-v1.txt'));
  expect(await best()).toEqual(['128 Hélène', '42 Mohamed Ali', '1 Anonyme']);
});

it('gives ten scores of 0 when there is no file', async () => {
  const aScores: SCORE[] = [];
  await (await open()).MeilleursScores(aScores);
  expect(aScores).toEqual(Array(10).fill({ score: 0, nom: '' }));
});

it('lets no score of 0 in', async () => {
  const { AjouteScore, BonScore, disk } = await open();
  await AjouteScore({ score: 0, nom: 'Zéro' });
  expect([await BonScore(0), await BonScore(1)]).toEqual([false, true]);
  expect(await disk.stat('SCORES.TXT')).toBeUndefined();
});

it('puts a tie below the older entry, and so out of a full list', async () => {
  const { AjouteScore, BonScore, best } = await holding(TEN);
  expect([await BonScore(11), await BonScore(12)]).toEqual([false, true]);
  await AjouteScore({ score: 12, nom: 'Neuf' });
  expect((await best()).slice(7)).toEqual(['13 N7', '12 N8', '12 Neuf']);
});

it('reads score.txt while SCORES.TXT is missing, and leaves it alone', async () => {
  const { AjouteScore, best, disk } = await open({ files: { 'score.txt': '    5 Ancien\n' } });
  await AjouteScore({ score: 3, nom: 'Nouveau' });
  expect(await disk.readText('score.txt')).toBe('    5 Ancien\n');
  await disk.writeText('score.txt', '9 Ignoré\n');
  expect(await best()).toEqual(['5 Ancien', '3 Nouveau']);
});

describe('a file edited by hand', () => {
  const text = '   12 Hélène\r\n    3 Ali B\r\n';
  it.each<[string, string | Uint8Array]>([
    ['in disorder', '3 Ali B\n12 Hélène'],
    ['with blank lines', '\n \n12 Hélène\n\n\t\n3 Ali B\n\n'],
    ['aligned otherwise', '00012\tHélène  \n        3     Ali B\n'],
    ['from a spreadsheet', 'Score;Nom\n12;Hélène\n"3";"Ali B"\n'],
    ['with a BOM', Buffer.from(`\ufeff${text}`)],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in Windows-1252', Buffer.from(text, 'latin1')],
    ['in CP850', Buffer.from(text.replace('é', '\x82').replace('è', '\x8a'), 'latin1')],
    ['with CR alone and Ctrl+Z', Buffer.from(`${text.replaceAll('\n', '')}\x1a`)],
    ['with decomposed accents', Buffer.from(text.normalize('NFD'))],
  ])('is read %s', async (_, content) => {
    expect(await (await holding(content)).best()).toEqual(['12 Hélène', '3 Ali B']);
  });

  it('gives its ten best, wherever they are', async () => {
    const { best } = await holding(`${TEN}99 Dernier\n`);
    expect((await best()).slice(0, 2)).toEqual(['99 Dernier', '20 N0']);
  });

  it('has its stray lines added to SCORES.BAK before it is rewritten', async () => {
    const { AjouteScore, best, disk } = await holding('Classe 4B\n5 Ali\nSami 12\n-3 Moins\n');
    await best();
    expect(await disk.stat('SCORES.BAK')).toBeUndefined();
    await AjouteScore({ score: 2, nom: 'Léa' });
    await disk.appendText('SCORES.TXT', '1234567 Trop\n');
    await AjouteScore({ score: 1, nom: 'Tom' });
    expect(await disk.readText('SCORES.BAK')).toBe('Classe 4B\nSami 12\n-3 Moins\n1234567 Trop\n');
    expect(await disk.readText('SCORES.TXT')).toBe('    5 Ali\n    2 Léa\n    1 Tom\n');
  });

  it('is left as it is when its stray lines cannot be kept', async () => {
    const { AjouteScore, disk } = await holding('Classe 4B\n');
    await disk.makeDirectory('SCORES.BAK');
    await expect(AjouteScore({ score: 2, nom: 'Léa' })).rejects.toThrow(DiskError);
    expect(await disk.readText('SCORES.TXT')).toBe('Classe 4B\n');
  });
});

it('loses no score when two tabs finish together', async () => {
  const store: Store = new MemoryStore();
  const tabs = [await open({ store }), await open({ store })];
  await Promise.all(tabs.map((tab, i) => tab.AjouteScore({ score: i + 1, nom: 'Onglet' })));
  expect(await tabs[0].best()).toEqual(['2 Onglet', '1 Onglet']);
});

it('always holds the ten best of what was added, and reads back each name', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'aZé9;" %-'), maxLength: 18 });
  const score = fc.record({ score: fc.nat(15), nom: name.map((text) => text.trim()) });
  await fc.assert(
    fc.asyncProperty(fc.array(score, { maxLength: 25, size: 'max' }), async (added) => {
      const { AjouteScore, best } = await open();
      for (const entry of added) await AjouteScore(entry);
      const sorted = added.filter((s) => s.score > 0).sort((a, b) => b.score - a.score);
      expect(await best()).toEqual(sorted.slice(0, 10).map((s) => `${s.score} ${s.nom}`));
    }),
    { seed: 2017, numRuns: 60 },
  );
});
