const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 32 * MEGABYTE;
export const DISK_BYTES = 256 * MEGABYTE;
export const MAX_NAME_LENGTH = 200;
export const MAX_PATH_LENGTH = 260;

/** The trash is not counted in `DISK_BYTES`. Past any of these, its oldest files go. */
export const TRASH_BYTES = 64 * MEGABYTE;
export const TRASH_FILES = 1000;
export const TRASH_VERSIONS_PER_FILE = 5;
