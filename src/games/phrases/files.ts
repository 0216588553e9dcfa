// The files of PHRASES. Whatever becomes of the disk, the correction goes on and the user is told.

import { FILE } from '../../conio/index.ts';
import { type Disk, DiskError, nameOf, requireText } from '../../disk/index.ts';
import { PHRASES_TXT } from './phrases.ts';

const BACKUP = 'PHRASES.BAK';

export interface SafeFiles {
  /** Null if there is no PHRASES.TXT yet. Throws for any other missing file, or one that is no text. */
  fopen: (path: string) => Promise<FILE | null>;
  /** Nothing changes on the disk before `fclose`, so Ctrl+C leaves it as it was. */
  fcreate: (path: string) => FILE;
  fclose: (file: FILE) => Promise<void>;
  /** The names of the files stored since the last call, and in French what went wrong. */
  takeOutcome: () => { saved: string[]; problems: string[] };
}

export function createSafeFiles(disk: Disk): SafeFiles {
  const created = new Map<FILE, string>();
  /** What the disk refused, by path: it is read back from here. */
  const unsaved = new Map<string, string>();
  const saved: string[] = [];
  const problems: string[] = [];

  async function fopen(path: string): Promise<FILE | null> {
    if (unsaved.has(path)) return new FILE(unsaved.get(path));
    const bytes = await disk.read(path);
    // Like any file in text mode, it stops at Ctrl+Z.
    if (bytes) return new FILE(requireText(nameOf(path), bytes).split('\x1a', 1)[0]);
    if (path !== PHRASES_TXT) throw new DiskError('not-found', path);
    problems.push(`Fichier introuvable - ${path} : il n'y a rien à corriger.`);
    return null;
  }

  function fcreate(path: string): FILE {
    const file = new FILE();
    created.set(file, path);
    return file;
  }

  async function fclose(file: FILE): Promise<void> {
    const path = created.get(file);
    if (path === undefined) return;
    created.delete(file);
    try {
      await store(path, file.text);
      unsaved.delete(path);
      saved.push(path);
    } catch (error) {
      if (!(error instanceof DiskError)) throw error;
      unsaved.set(path, file.text);
      problems.push(`${path} n'a pas été enregistré. ${error.message}`);
    }
  }

  function store(path: string, text: string): Promise<void> {
    return disk.transaction(async (drive) => {
      if (path === PHRASES_TXT && (await drive.read(path))) await drive.move(path, BACKUP);
      await drive.writeText(path, text);
    });
  }

  const takeOutcome: SafeFiles['takeOutcome'] = () => ({
    saved: saved.splice(0),
    problems: problems.splice(0),
  });

  return { fopen, fcreate, fclose, takeOutcome };
}
