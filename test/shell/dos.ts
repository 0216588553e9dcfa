import { prompt } from '../../src/shell/prompt/index.ts';
import { start, type TestOptions } from '../support/machine.ts';

export const PROMPT = 'C:\\Bac2017>';

export type Dos = Awaited<ReturnType<typeof startDos>>;

/** A machine at its prompt. */
export async function startDos(options: TestOptions & { autoexec?: string } = {}) {
  const pc = await start((machine) => prompt(machine, options.autoexec), options);

  /** Types a line, then any answers, and gives what was printed between it and the next prompt. */
  async function run(line: string, answers = '') {
    pc.hardware.transcript?.clear();
    await pc.type(`${line}\r${answers}`);
    return pc
      .spoken()
      .slice(line.length + 1)
      .replace(/\n*C:\\[^\n>]*>$/, '');
  }

  return {
    ...pc,
    run,
    read: (path: string) => pc.disk.readText(path),
    names: async (folder = '.') =>
      (await pc.disk.list(folder)).map(({ path }) => path.split('\\').at(-1)),
    lastRow: () => pc.text().split('\n').at(-1),
  };
}
