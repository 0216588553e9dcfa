// Deleted and overwritten files. Each is a file of the trash folder, and an index says what it was.

import { DiskError } from './errors.ts';
import { TRASH_BYTES, TRASH_FILES, TRASH_VERSIONS_PER_FILE } from './limits.ts';
import { join, keyOf, SYSTEM } from './paths.ts';
import type { Entry, Volume } from './store.ts';

export interface DeletedFile {
  readonly id: number;
  /** Where it was. */
  readonly path: string;
  readonly size: number;
  readonly modified: number;
  readonly deleted: number;
}

const FOLDER = join(SYSTEM, 'CORBEILLE');
const INDEX = join(FOLDER, 'INDEX');
const INDEX_VERSION = 1;

export function contentPath({ id }: DeletedFile): string {
  return join(FOLDER, String(id));
}

/** Newest first. A damaged index reads as empty, so that it never stands in the way of a save. */
export async function listTrash(volume: Volume): Promise<DeletedFile[]> {
  const entry = await volume.stat(INDEX);
  if (entry?.fault === 'newer') throw new DiskError('newer', INDEX);
  if (!entry) return [];

  let index: { version: number; files: unknown[] };
  try {
    index = JSON.parse(new TextDecoder().decode(await volume.read(INDEX)));
    if (!(index.version > INDEX_VERSION)) return index.files.filter(isDeletedFile);
  } catch {
    return [];
  }
  throw new DiskError('newer', INDEX);
}

function isDeletedFile(value: unknown): value is DeletedFile {
  const file = value as Partial<DeletedFile> | null;
  return typeof file?.path === 'string' && [file.id, file.size].every(Number.isInteger);
}

export async function addToTrash(
  volume: Volume,
  { path, size, modified }: Entry,
  bytes: Uint8Array,
  now: number,
): Promise<void> {
  const older = await listTrash(volume);
  const id = Math.max(Math.floor(now), (older[0]?.id ?? 0) + 1);
  const file = { id, path, size, modified, deleted: now };
  await volume.put({ path: contentPath(file), directory: false, size, modified }, bytes);
  await keepOnly(volume, [file, ...older], withinLimits(), now);
}

export async function removeFromTrash(
  volume: Volume,
  unwanted: (file: DeletedFile) => boolean,
  now: number,
): Promise<void> {
  await keepOnly(volume, await listTrash(volume), (file) => !unwanted(file), now);
}

/** A test to apply to each file in turn, from the newest. */
function withinLimits(): (file: DeletedFile) => boolean {
  const versions = new Map<string, number>();
  let files = 0;
  let bytes = 0;
  return ({ path, size }) => {
    const version = (versions.get(keyOf(path)) ?? 0) + 1;
    versions.set(keyOf(path), version);
    if (version > TRASH_VERSIONS_PER_FILE) return false;
    files += 1;
    bytes += size;
    return files <= TRASH_FILES && bytes <= TRASH_BYTES;
  };
}

async function keepOnly(
  volume: Volume,
  all: DeletedFile[],
  wanted: (file: DeletedFile) => boolean,
  now: number,
): Promise<void> {
  const files: DeletedFile[] = [];
  for (const file of all) {
    if (wanted(file)) files.push(file);
    else await volume.remove(contentPath(file));
  }
  if (files.length === 0) return volume.remove(INDEX);
  const bytes = new TextEncoder().encode(JSON.stringify({ version: INDEX_VERSION, files }));
  await volume.put({ path: INDEX, directory: false, size: bytes.length, modified: now }, bytes);
}
