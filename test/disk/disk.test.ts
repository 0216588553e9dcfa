import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  Disk,
  DISK_BYTES,
  HOME,
  MAX_FILE_BYTES,
  MemoryStore,
  resolve,
  TRASH_VERSIONS_PER_FILE,
} from '../../src/disk/index.ts';

const shipped = [
  { path: 'C:\\Bac2017\\MOTS.TXT', load: async () => 'un\n' },
  { path: 'C:\\Bac2017\\SOURCES\\JEU.PAS', load: async () => 'begin end.' },
];
const newDisk = () => new Disk(new MemoryStore(), { shipped });
const paths = async (disk: Disk, folder: string) =>
  (await disk.list(folder)).map(({ path }) => path);

describe('paths', () => {
  test.each([
    ['a.txt', 'C:\\Bac2017\\a.txt'],
    ['c:mon jeu.pas', 'C:\\Bac2017\\mon jeu.pas'],
    ['..\\..\\..', 'C:\\'],
    ['/bac//./res.txt', 'C:\\bac\\res.txt'],
    ['NOTES. ', 'C:\\Bac2017\\NOTES'],
    ['e\u0301te\u0301', 'C:\\Bac2017\\été'],
  ])('%j is %j', (path, absolute) => expect(resolve(HOME, path)).toBe(absolute));

  test.each(['a*b', 'a|b', 'a\x1b', 'ab:c', '...', 'nul', 'A:\\x', 'x'.repeat(300)])(
    '%j is refused',
    (path) => {
      expect(() => resolve(HOME, path)).toThrow(/non valide|trop long/);
    },
  );
});

test('names match in any case and keep the one they were given', async () => {
  const disk = newDisk();
  await disk.writeText('c:\\BAC2017\\Été.txt', 'un');
  await disk.writeText('ÉTÉ.TXT', 'deux');
  expect(await disk.readText('été.txt')).toBe('deux');
  expect(await paths(disk, '.')).toContain('C:\\Bac2017\\Été.txt');
  await disk.move('été.txt', 'ÉTÉ.txt');
  expect(await paths(disk, '.')).toContain('C:\\Bac2017\\ÉTÉ.txt');
});

test('a folder moves with all it holds, but not into itself', async () => {
  const disk = newDisk();
  await disk.writeText('A\\B\\F.TXT', 'x', { makeFolders: true });
  await expect(disk.move('A', 'A\\B\\C')).rejects.toThrow('Répertoire non valide');
  await expect(disk.remove('A')).rejects.toThrow("n'est pas vide");
  await disk.move('A', '\\Z');
  expect([await disk.readText('\\Z\\B\\F.TXT'), await disk.stat('A')]).toEqual(['x', undefined]);
});

test('a folder renamed in another case is spelt so in all its paths', async () => {
  const disk = newDisk();
  await disk.writeText('tp\\B\\F.TXT', 'x', { makeFolders: true });
  await disk.move('tp', 'TP');
  expect(await paths(disk, 'tp\\b')).toEqual(['C:\\Bac2017\\TP\\B\\F.TXT']);
});

test('a transaction that fails changes nothing', async () => {
  const disk = newDisk();
  const failed = disk.transaction(async (inner) => {
    await inner.writeText('A.TXT', 'a');
    await inner.writeText('NULLE\\PART.TXT', 'b');
  });
  await expect(failed).rejects.toThrow('Répertoire non valide');
  expect(await disk.stat('A.TXT')).toBeUndefined();
});

test('appending to an older encoding leaves one encoding', async () => {
  const disk = newDisk();
  await disk.write('A.TXT', Buffer.from('\ufeffété\r\n\x1a', 'utf16le'));
  await disk.appendText('A.TXT', 'hiver\n');
  expect(Buffer.from((await disk.read('A.TXT'))!).toString()).toBe('été\r\nhiver\r\n');
});

test('limits are refused in French, and deleting makes room', async () => {
  const disk = newDisk();
  await expect(disk.write('GROS', new Uint8Array(MAX_FILE_BYTES + 1))).rejects.toThrow(
    'Fichier trop gros (32 Mo au plus)',
  );
  for (let i = 0; i < DISK_BYTES / MAX_FILE_BYTES; i++)
    await disk.write(`F${i}`, new Uint8Array(MAX_FILE_BYTES));
  await expect(disk.writeText('A.TXT', 'a')).rejects.toThrow('Espace disque insuffisant');
  await disk.remove('F0');
  await disk.writeText('A.TXT', 'a');
  expect(await disk.readText('A.TXT')).toBe('a');
});

describe('shipped files', () => {
  test('are listed with their size, and cannot be deleted', async () => {
    const disk = newDisk();
    expect(await disk.list('.')).toMatchObject([
      { size: 4, directory: false },
      { path: 'C:\\Bac2017\\SOURCES', directory: true },
    ]);
    await expect(disk.remove('mots.txt')).rejects.toThrow('fourni avec la machine');
  });

  test("give way to the user's, in any later release, and come back when that is deleted", async () => {
    const store = new MemoryStore();
    await new Disk(store, { shipped }).writeText('sources\\jeu.pas', 'le mien');
    const later = new Disk(store, { shipped: [{ ...shipped[1], load: async () => 'nouveau' }] });
    expect(await later.readText('SOURCES\\JEU.PAS')).toBe('le mien');
    await later.remove('SOURCES\\JEU.PAS');
    expect(await later.readText('SOURCES\\JEU.PAS')).toBe('nouveau');
  });
});

describe('the trash', () => {
  test('keeps the last versions of a file, and stays out of listings', async () => {
    const disk = newDisk();
    for (let i = 0; i < 9; i++) await disk.writeText('A.TXT', `version ${i}`);
    const deleted = await disk.deleted();
    expect(deleted).toHaveLength(TRASH_VERSIONS_PER_FILE);
    await disk.undelete(deleted.at(-1)!);
    expect(await disk.readText('A.TXT')).toBe('version 3');
    expect(await paths(disk, '\\')).toEqual(['C:\\Bac2017']);
  });

  test('gives back whatever an action took away', async () => {
    const name = fc.constantFrom('A', 'a', 'B', 'C');
    const action = fc.record({
      verb: fc.constantFrom('write', 'remove', 'move'),
      from: name,
      to: name,
    });
    const contents = async (disk: Disk) =>
      Promise.all(['A', 'B', 'C'].map((path) => disk.readText(path)));

    await fc.assert(
      fc.asyncProperty(fc.array(action, { maxLength: 20 }), async (actions) => {
        const disk = newDisk();
        for (const [i, { verb, from, to }] of actions.entries()) {
          const before = await contents(disk);
          if (verb === 'write') await disk.writeText(from, `contenu ${i}`);
          else if (await disk.stat(from))
            await (verb === 'remove' ? disk.remove(from) : disk.move(from, to));

          const after = await contents(disk);
          const lost = before.find((text) => text !== undefined && !after.includes(text));
          if (lost === undefined) continue;
          await disk.undelete((await disk.deleted())[0], `RENDU${i}`);
          expect(await disk.readText(`RENDU${i}`)).toBe(lost);
        }
      }),
      { seed: 2017 },
    );
  });
});
