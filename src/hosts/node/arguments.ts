import { parseArgs } from 'node:util';
import { DosError } from '../../disk/index.ts';

/** The command line is wrong. */
export class UsageError extends DosError {}

type Specification = Readonly<Record<string, 'flag' | 'value'>>;

export interface Arguments<S extends Specification> {
  readonly options: { readonly [Name in keyof S]?: S[Name] extends 'flag' ? true : string };
  readonly operands: string[];
}

/** Node's own parser, with its complaints in French. */
export function parseArguments<const S extends Specification>(
  args: readonly string[],
  specification: S,
): Arguments<S> {
  const types = Object.entries(specification).map(
    ([name, kind]) => [name, { type: kind === 'flag' ? 'boolean' : 'string' }] as const,
  );
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });

  const options: Record<string, string | true> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(specification, name)) throw new UsageError(`Option inconnue : ${rawName}`);
    if (specification[name] === 'flag' && value !== undefined) {
      throw new UsageError(`L'option ${rawName} ne prend pas de valeur.`);
    }
    if (specification[name] === 'value' && (!value || (!inlineValue && value.startsWith('--')))) {
      throw new UsageError(`L'option ${rawName} demande une valeur.`);
    }
    options[name] = value ?? true;
  }
  return { options: options as Arguments<S>['options'], operands: positionals };
}

/** The value of an option that takes a number from 0 to `max`, if it was given. */
export function wholeNumber(
  name: string,
  text: string | undefined,
  max: number,
): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new UsageError(`L'option ${name} demande un nombre de 0 à ${max}, et non « ${text} ».`);
}
