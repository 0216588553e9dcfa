// What a letter is, now that there are more than the 52 of Turbo Pascal.

const LETTER = /^(?=\p{Script=Latin})[\p{Lu}\p{Ll}]\p{M}*$/u;
const ALPHABETICAL = new Intl.Collator('fr', { sensitivity: 'base' });

/** A French keyboard has no key for these. */
const LIGATURES: Readonly<Record<string, readonly string[]>> = { œ: ['o', 'e'], æ: ['a', 'e'] };

/** The characters of `text`, each with its accents. */
export function lettersOf(text: string): string[] {
  return text.match(/.\p{M}*/gsu) ?? [];
}

export function isLetter(text: string): boolean {
  return LETTER.test(text);
}

/** Whether `guess` uncovers `letter`. Case and accents are ignored, and `o` or `e` uncovers `œ`. */
export function uncovers(guess: string, letter: string): boolean {
  const spellings = [letter, ...(LIGATURES[letter.toLowerCase()] ?? [])];
  return spellings.some((spelling) => ALPHABETICAL.compare(guess, spelling) === 0);
}

/** In French, why `Verif` refuses a word. Undefined if it does not. */
export function whyRefused(word: string): string | undefined {
  const letters = lettersOf(word);
  const intruder = letters.find((letter) => !isLetter(letter));
  if (intruder !== undefined) return whyNoLetter(intruder);
  if (letters.length < 5) return 'Mot trop court : 5 lettres au moins.';
  if (letters.length > 20) return 'Mot trop long : 20 lettres au plus.';
  return undefined;
}

function whyNoLetter(char: string): string {
  if (/\s/.test(char)) return "L'espace n'est pas une lettre.";
  return `« ${char} » n'est pas une lettre${/\p{L}/u.test(char) ? ' latine' : ''}.`;
}
