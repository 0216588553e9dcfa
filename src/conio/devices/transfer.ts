/** A file of the user's real computer. Its size is known before it is read. */
export interface IncomingFile {
  readonly name: string;
  readonly size: number;
  readonly modified: number;
  read(): Promise<Uint8Array>;
}

/** The way in and out of drive C:. */
export interface Transfer {
  /** Opens the system's file picker. Empty if the user gives up. */
  pick(): Promise<IncomingFile[]>;
  download(name: string, bytes: Uint8Array): void;
}
