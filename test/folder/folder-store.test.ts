import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Disk, DiskError, MAX_FILE_BYTES, MemoryStore, SYSTEM } from '../../src/disk/index.ts';
import { FolderStore } from '../../src/hosts/node/disk/folder-store.ts';
import { loadSettings } from '../../src/hosts/node/terminal/settings.ts';
import { temporaryFolder } from '../node/support/folders.ts';

function mount(options = {}) {
  const outside = temporaryFolder();
  const folder = join(outside, 'disk');
  const disk = new Disk(new FolderStore(folder, options));
  const real = (...names: string[]) => join(folder, ...names);
  const names = async (path = '.') => (await disk.list(path)).map((entry) => entry.path);
  return { outside, folder, disk, real, names };
}

describe('where files go', () => {
  test('the folder is C:\\Bac2017, and nothing else is left in it', async () => {
    const { disk, folder, real } = mount();
    await disk.writeText('Élèves\\mon jeu.pas', 'été\n', { makeFolders: true, modified: 1e12 });
    expect(fs.readFileSync(real('Élèves', 'mon jeu.pas'), 'utf8')).toBe('été\r\n');
    expect(fs.statSync(real('Élèves', 'mon jeu.pas')).mtimeMs).toBe(1e12);
    expect(fs.readdirSync(folder)).toEqual(['Élèves']);
  });

  test('the rest of the drive is in a hidden folder', async () => {
    const { disk, outside, real, names } = mount();
    await disk.writeText('..\\..\\..\\A.TXT', 'a');
    await disk.writeText(`${SYSTEM}\\B.TXT`, 'b', { makeFolders: true });
    expect(fs.readdirSync(outside)).toEqual(['disk']);
    expect(fs.readdirSync(real('.bac2017', 'v1')).sort()).toEqual(['$SYSTEME', 'A.TXT']);
    expect(await names('\\')).toEqual(['C:\\A.TXT', 'C:\\Bac2017']);
    expect(await names()).toEqual([]);
    await expect(disk.list('.BAC2017')).rejects.toThrow('Accès refusé');
    await expect(disk.writeText('.bac2017\\v1\\A.TXT', '')).rejects.toThrow('Accès refusé');
  });

  test('with `root`, C:\\ is the folder too', async () => {
    const { disk, folder } = mount({ root: true });
    await disk.writeText('C:\\A.TXT', 'a');
    await disk.writeText('C:\\BAC2017\\B.TXT', 'b');
    expect(fs.readdirSync(folder).sort()).toEqual(['A.TXT', 'B.TXT']);
    expect([await disk.readText('a.txt'), await disk.readText('\\b.txt')]).toEqual(['a', 'b']);
  });

  test('a folder of version 1 keeps its settings and its trash', async () => {
    const { disk, folder } = mount();
    fs.cpSync('test/fixtures/folder-1', folder, { recursive: true });
    expect((await loadSettings(disk)).get('relay')).toBe('http://pc-prof:2017/');
    await disk.undelete((await disk.deleted())[0]);
    expect(await disk.readText('A.TXT')).toBe('ancien\n');
  });

  test('a file is no folder to mount', () => {
    const file = join(temporaryFolder(), 'file');
    fs.writeFileSync(file, '');
    expect(() => new FolderStore(file)).toThrow(`Répertoire non valide - ${file}`);
  });
});

describe('names', () => {
  test('match in any case and normal form, and keep their spelling', async () => {
    const { disk, real, names } = mount();
    const decomposed = 'Été.txt'.normalize('NFD');
    fs.writeFileSync(real(decomposed), 'a');
    expect(await names()).toEqual(['C:\\Bac2017\\Été.txt']);
    await disk.writeText('ÉTÉ.TXT', 'b');
    expect(fs.readFileSync(real(decomposed), 'utf8')).toBe('b');
    expect(await names()).toEqual(['C:\\Bac2017\\Été.txt']);
  });

  test('of two that differ by case, neither is ever taken for the other', async () => {
    const { disk, real, names } = mount();
    fs.writeFileSync(real('A.TXT'), 'upper');
    fs.writeFileSync(real('a.txt'), 'lower');
    expect(await names()).toEqual(['C:\\Bac2017\\A.TXT']);
    await expect(disk.move('A.TXT', 'a.txt')).rejects.toThrow('ne diffèrent que par la casse');
    await expect(disk.read('a.txt')).rejects.toThrow('a.txt et A.TXT ne diffèrent');
    await disk.move('A.TXT', 'B.TXT');
    expect([await disk.readText('A.TXT'), await disk.readText('B.TXT')]).toEqual([
      'lower',
      'upper',
    ]);
  });

  test('that DOS cannot spell are hidden, and keep their folder from being moved', async () => {
    const { disk, real, names } = mount();
    fs.mkdirSync(real('D'));
    for (const name of ['a:b', 'c\\d', 'e.', 'nul', 'f\x1b', 'OK']) {
      fs.writeFileSync(real('D', name), '');
    }
    expect(await names('D')).toEqual(['C:\\Bac2017\\D\\OK']);
    await expect(disk.move('D', 'E')).rejects.toThrow("Le répertoire n'est pas vide");
    expect(fs.readdirSync(real('D'))).toHaveLength(6);
    expect(await names()).toEqual(['C:\\Bac2017\\D']);
  });
});

describe('nothing outside is reached', () => {
  test('through links or pipes', async () => {
    const { disk, outside, real, names } = mount();
    fs.writeFileSync(join(outside, 'secret'), 'secret');
    fs.symlinkSync(join(outside, 'secret'), real('FILE'));
    fs.symlinkSync(outside, real('FOLDER'));
    fs.symlinkSync(join(outside, 'new'), real('DANGLING'));
    execFileSync('mkfifo', [real('PIPE')]);

    expect(await names()).toEqual([]);
    for (const path of ['FILE', 'folder\\secret', 'FOLDER\\new', 'DANGLING', 'PIPE']) {
      await expect(disk.read(path)).rejects.toThrow('Accès refusé');
      await expect(disk.writeText(path, '', { makeFolders: true })).rejects.toThrow('Accès refusé');
      await expect(disk.remove(path)).rejects.toThrow('Accès refusé');
    }
    expect(fs.readdirSync(outside).sort()).toEqual(['disk', 'secret']);
    expect(fs.readFileSync(join(outside, 'secret'), 'utf8')).toBe('secret');
  });

  test('through a link in place of the hidden folder', async () => {
    const { disk, outside, real } = mount();
    fs.symlinkSync(outside, real('.bac2017'));
    await expect(disk.writeText('\\A.TXT', '')).rejects.toThrow('Accès refusé');
    expect(fs.readdirSync(outside)).toEqual(['disk']);
  });

  test('by writing to a hard link', async () => {
    const { disk, outside, real } = mount();
    fs.writeFileSync(join(outside, 'other'), 'old');
    fs.linkSync(join(outside, 'other'), real('LINK'));
    await disk.writeText('LINK', 'new');
    expect(fs.readFileSync(join(outside, 'other'), 'utf8')).toBe('old');
  });
});

describe('nothing is lost', () => {
  test('when a transaction fails', async () => {
    const { disk, folder } = mount();
    await disk.writeText('A.TXT', 'old');
    const failing = disk.transaction(async (inner) => {
      await inner.writeText('A.TXT', 'new');
      await inner.makeDirectory('D');
      throw new Error(await inner.readText('a.txt'));
    });
    await expect(failing).rejects.toThrow('new');
    expect(fs.readdirSync(folder)).toEqual(['A.TXT']);
    expect(await disk.readText('A.TXT')).toBe('old');
  });

  test('when two machines append to one file', async () => {
    const { disk, folder } = mount();
    const append = async (machine: Disk) => {
      for (let i = 0; i < 50; i++) await machine.appendText('LOG.TXT', 'x');
    };
    await Promise.all([append(disk), append(new Disk(new FolderStore(folder)))]);
    expect(await disk.readText('LOG.TXT')).toHaveLength(100);
  });

  test('when a writer died with the lock and half a file', async () => {
    const { disk, folder, real } = mount();
    const host = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
    const claim = real('.bac2017', `lock.${host}.${spawnSync('true').pid}.x`);
    fs.mkdirSync(claim, { recursive: true });
    fs.writeFileSync(join(claim, '0'), 'half');
    await disk.writeText('A.TXT', 'a');
    expect(fs.readdirSync(folder)).toEqual(['A.TXT']);
  }, 20_000);

  test('a read-only file is left alone, and a private one stays private', async () => {
    const { disk, real } = mount();
    fs.writeFileSync(real('FIXED'), 'a', { mode: 0o444 });
    fs.writeFileSync(real('PRIVATE'), 'a', { mode: 0o600 });
    await expect(disk.writeText('FIXED', 'b')).rejects.toThrow('Accès refusé - FIXED');
    await expect(disk.remove('FIXED')).rejects.toThrow('Accès refusé - FIXED');
    await disk.writeText('PRIVATE', 'b');
    expect(fs.statSync(real('PRIVATE')).mode & 0o777).toBe(0o600);
  });

  test('a file too big for the trash is neither read nor deleted', async () => {
    const { disk, real } = mount();
    fs.writeFileSync(real('FILM'), '');
    fs.truncateSync(real('FILM'), MAX_FILE_BYTES * 20);
    await expect(disk.read('FILM')).rejects.toThrow('Fichier trop gros');
    await expect(disk.remove('FILM')).rejects.toThrow('Fichier trop gros');
    await disk.writeText('A.TXT', 'there is still room');
  });
});

test('any calls give what they give on the RAM disk', async () => {
  const name = fc.constantFrom('a', 'A', 'é', 'É', 'b', '..');
  const path = fc.array(name, { minLength: 1, maxLength: 2 }).map((names) => names.join('\\'));
  const call = fc.tuple(fc.constantFrom('write', 'mkdir', 'remove', 'move', 'undo'), path, path);

  async function play(disk: Disk, calls: string[][]) {
    const seen: unknown[] = [];
    for (const [verb, a, b] of calls) {
      try {
        if (verb === 'write') await disk.writeText(a, b);
        if (verb === 'mkdir') await disk.makeDirectories(a);
        if (verb === 'remove') await disk.remove(a);
        if (verb === 'move') await disk.move(a, b);
        if (verb === 'undo') for (const file of await disk.deleted()) await disk.undelete(file);
      } catch (error) {
        if (!(error instanceof DiskError)) throw error;
        seen.push(error.code);
      }
    }
    for (const folders = ['\\']; folders.length > 0;) {
      for (const { path, directory } of await disk.list(folders.pop()!)) {
        if (directory) folders.push(path);
        seen.push(path.toUpperCase(), directory || (await disk.readText(path)));
      }
    }
    return seen;
  }

  await fc.assert(
    fc.asyncProperty(fc.array(call, { minLength: 10, maxLength: 25 }), async (calls) => {
      expect(await play(mount().disk, calls)).toEqual(
        await play(new Disk(new MemoryStore()), calls),
      );
    }),
    { seed: 2017, numRuns: 60 },
  );
});
