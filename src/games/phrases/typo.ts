// PHRASES /TYPO: French usage, where the published solution departs from it.

export interface Correction {
  /** As it stands in PHR_COR.TXT. */
  readonly line: string;
  readonly words: number;
}

/** The point after a sentence that had already ended: `Ça va ?.` or `Il dit « Non. ».` */
const NEEDLESS_POINT = /(?<=[!?…]|[.!?…] ?[»"”])\.$/;

/** `sentence` is what `supprimer_espaces` gave. */
export function frenchUsage(sentence: string): Correction {
  const text = sentence.replace(NEEDLESS_POINT, '');
  const words = text.split(' ').filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  return { line: `"${text}" et elle compte ${words} ${words > 1 ? 'mots' : 'mot'}.`, words };
}
