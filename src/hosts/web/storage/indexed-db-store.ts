import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import {
  type Access,
  DiskError,
  MemoryStore,
  type Store,
  type Volume,
} from '../../../disk/index.ts';
import { volumeOf } from './records.ts';

const OPEN_TIMEOUT_MS = 10_000;
const NO_STORAGE =
  'Stockage refusé ou illisible : vos fichiers ne seront pas gardés. Exportez-les.';

/** Drive C: in the database `name`, or else a RAM disk that warns the user. */
export async function openStore(name: string): Promise<Store> {
  const store = new IndexedDbStore(name);
  const opened = await new Promise<boolean>((resolve) => {
    setTimeout(() => resolve(false), OPEN_TIMEOUT_MS);
    store.transaction('readonly', async () => true).then(resolve, () => resolve(false));
  });
  return opened ? store : new MemoryStore(NO_STORAGE);
}

class IndexedDbStore implements Store {
  #connection?: UseStore;
  #askedToPersist = false;

  constructor(private readonly name: string) {}

  async transaction<T>(access: Access, work: (volume: Volume) => Promise<T>): Promise<T> {
    try {
      return await this.#attempt(access, work).catch((error: unknown) => {
        if (!(error instanceof DOMException) || isFull(error)) throw error;
        // A connection can die without a word, after sleep or in a background tab.
        this.#connection = undefined;
        return this.#attempt(access, work);
      });
    } catch (error) {
      throw error instanceof DOMException
        ? new DiskError(isFull(error) ? 'full' : 'unavailable')
        : error;
    }
  }

  async #attempt<T>(access: Access, work: (volume: Volume) => Promise<T>): Promise<T> {
    this.#connection ??= createStore(this.name, 'drive-c');
    const result = await this.#connection(access, (store) => allOrNothing(store, work));
    if (access === 'readwrite' && !this.#askedToPersist) {
      // Asked only now that there is something to keep, since Firefox puts the question to the user.
      this.#askedToPersist = true;
      navigator.storage?.persist?.().catch(() => undefined);
    }
    return result;
  }
}

async function allOrNothing<T>(
  store: IDBObjectStore,
  work: (volume: Volume) => Promise<T>,
): Promise<T> {
  const { transaction } = store;
  const completed = promisifyRequest(transaction).then(
    () => true,
    () => false,
  );
  try {
    const result = await work(volumeOf(store));
    if (await completed) return result;
    throw new DOMException('The transaction did not complete', 'AbortError');
  } catch (error) {
    // The first failure is the cause: the requests after it only say that they were aborted.
    const cause = transaction.error ?? error;
    try {
      transaction.abort();
    } catch {
      // It had ended already.
    }
    throw cause;
  }
}

function isFull(error: DOMException): boolean {
  return error.name === 'QuotaExceededError';
}
