import { DiskError } from './errors.ts';
import { keyOf, parentOf, samePath } from './paths.ts';
import type { Access, Entry, Store, Volume } from './store.ts';

type Records = Map<string, { entry: Entry; bytes?: Uint8Array }>;

/** A RAM disk. */
export class MemoryStore implements Store {
  #records: Records = new Map();
  #lastTransaction: Promise<unknown> = Promise.resolve();

  constructor(readonly warning?: string) {}

  transaction<T>(access: Access, work: (volume: Volume) => Promise<T>): Promise<T> {
    const result = this.#lastTransaction.then(async () => {
      const draft = access === 'readwrite' ? new Map(this.#records) : this.#records;
      const value = await work(volumeOf(draft));
      this.#records = draft;
      return value;
    });
    this.#lastTransaction = result.catch(() => undefined);
    return result;
  }
}

function volumeOf(records: Records): Volume {
  const entries = (): Entry[] => Array.from(records.values(), ({ entry }) => entry);
  return {
    stat: async (path) => records.get(keyOf(path))?.entry,
    list: async (directory) => entries().filter(({ path }) => samePath(parentOf(path), directory)),
    read: async (path) => {
      const bytes = records.get(keyOf(path))?.bytes;
      if (!bytes) throw new DiskError('not-found', path);
      return new Uint8Array(bytes);
    },
    put: async (entry, bytes) => {
      records.set(keyOf(entry.path), { entry, bytes: bytes && new Uint8Array(bytes) });
    },
    remove: async (path) => {
      records.delete(keyOf(path));
    },
    used: async () => entries().reduce((sum, { size }) => sum + size, 0),
  };
}
