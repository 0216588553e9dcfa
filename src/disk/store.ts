// What a host must supply to hold drive C:. The rules of DOS are in `Disk`, not here.

export interface Entry {
  /** Absolute, in the letter case it was created with. */
  readonly path: string;
  readonly directory: boolean;
  readonly size: number;
  /** Milliseconds since 1970. */
  readonly modified: number;
  /** Set when the stored record cannot be understood. `Disk` never writes over such a record. */
  readonly fault?: 'damaged' | 'newer';
  /** Set by `Disk` on a file that comes with the machine and that the user has not changed. */
  readonly shipped?: boolean;
}

/** The store as one transaction sees it. Paths are absolute and match in any case. */
export interface Volume {
  stat(path: string): Promise<Entry | undefined>;
  /** In any order. A directory that the store does not know is empty. */
  list(directory: string): Promise<Entry[]>;
  /** The content of a file that `stat` found. */
  read(path: string): Promise<Uint8Array>;
  /** Stores a file whole or not at all, or without `bytes` a directory. */
  put(entry: Entry, bytes?: Uint8Array): Promise<void>;
  /** Removes a file or an empty directory. */
  remove(path: string): Promise<void>;
  /** The sum of all file sizes. */
  used(): Promise<number>;
}

export type Access = 'readonly' | 'readwrite';

export interface Store {
  /** What the user must be told, in French, about a store that cannot keep their files. */
  readonly warning?: string;
  /**
   * Runs `work` with no other writer in between, and settles once its changes are safe.
   * If `work` throws, nothing has changed. The store's own failures are `DiskError`s.
   *
   * `work` may await the volume and nothing else: IndexedDB ends a transaction that is left idle.
   * It may be run again after a lost connection.
   */
  transaction<T>(access: Access, work: (volume: Volume) => Promise<T>): Promise<T>;
}
