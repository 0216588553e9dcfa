import { version } from '../../../package.json';

export const VERSION = `Bac2017 version ${version}`;
