// What a built-in command is, and how it gets its arguments.

import type { Machine } from '../../conio/index.ts';
import { DosError } from '../../disk/index.ts';
import type { Batch } from './batch.ts';
import { type Arguments, parseArguments } from './parser.ts';
import type { Session } from './session.ts';

/** Where a line runs. */
export interface Context {
  readonly machine: Machine;
  readonly session: Session;
  /** The batch file that the line comes from, and how many are under way. */
  readonly batch?: Batch;
  readonly depth: number;
  /** A batch file named by the line comes back to its caller, as after CALL. */
  readonly calling?: boolean;
}

export interface Call extends Context, Arguments {
  /** All that follows the command's name, as typed. */
  readonly tail: string;
  /** Whether a switch was given, by its name in capitals. */
  readonly has: (name: string) => boolean;
  /** Runs another line in the same context. */
  readonly execute: (line: string, changes?: Partial<Context>) => Promise<unknown>;
}

export interface Command {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** A few words, for the list that HELP gives. */
  readonly summary: string;
  /** The syntax, then what else `/?` says. */
  readonly help: readonly string[];
  /** The least and the most names it takes. Without this, it reads `tail` by itself. */
  readonly operands?: readonly [least: number, most: number];
  /** Matches each of its switches, slash left out. */
  readonly switches?: RegExp;
  /** Its `tail` is the rest of the line, `<`, `>` and `|` included. */
  readonly takesLine?: boolean;
  /** Fails by throwing a `DosError`. Without a result, ERRORLEVEL stays as it was. */
  run(call: Call): Promise<number | void> | number | void;
}

export function argumentsFor(command: Command, tail: string): Arguments {
  if (!command.operands) return { operands: [], switches: [] };
  const [least, most] = command.operands;
  const { operands, switches } = parseArguments(tail, command.switches);
  if (operands.length < least) throw missingParameter(command);
  if (operands.length > most) {
    const advice = most > 0 ? "\nUn nom qui contient des espaces s'écrit entre guillemets." : '';
    throw new DosError(`Trop de paramètres - ${operands[most]}${advice}`);
  }
  return { operands, switches };
}

export function missingParameter({ help }: Command): DosError {
  return new DosError(`Paramètre requis manquant\nSyntaxe : ${help[0]}`);
}

/** What follows the name of a switch such as `/O:N` or `/ON`, if it was given. */
export function switchValue({ switches }: Arguments, name: string): string | undefined {
  const given = switches.findLast((text) => text.toUpperCase().startsWith(name));
  return given?.slice(name.length).replace(/^:/, '');
}
