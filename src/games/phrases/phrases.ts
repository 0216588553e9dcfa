// The sentence corrector of the Tunisian bac of 2008, after its published Python solution.
// `files` stands for Python's `open` and `close`; `report` for what is shown besides the totals.

import type { Machine } from '../../conio/index.ts';
import type { SafeFiles } from './files.ts';
import type { Report } from './report.ts';

export const PHRASES_TXT = 'PHRASES.TXT';
export const PHR_COR_TXT = 'PHR_COR.TXT';

/** Gives an empty string for a blank line, on which the solution crashes. */
export function supprimer_espaces(ch: string): string {
  ch = ch.replace(/[\t\u00a0\u2007\u202f]/g, ' ');
  while (ch[0] === ' ') ch = ch.slice(1);
  while (ch[ch.length - 1] === ' ') ch = ch.slice(0, ch.length - 1);
  while (ch.includes('  ')) ch = ch.replaceAll('  ', ' ');
  if (ch !== '' && ch[ch.length - 1] !== '.') ch = ch + '.';
  return ch;
}

export function nbr_mots(ch: string): number {
  let nbr = 0;
  for (let i = 0; i < ch.length; i++) {
    if (ch[i] === ' ' || i === ch.length - 1) nbr = nbr + 1;
  }
  return nbr;
}

/** The main program. Given a `fichier`, it corrects that one and asks for nothing. */
export async function Phrases(
  machine: Machine,
  files: SafeFiles,
  report: Report,
  fichier?: string,
): Promise<void> {
  const { fgets, fputs, gets, printf } = machine;
  const { fclose, fcreate, fopen } = files;
  let total_phrases = 0;
  let total_mots = 0;

  async function remplir_fichier_phrases(): Promise<void> {
    const n = await lire_nombre();
    if (n === 0) return;
    const f = fcreate(PHRASES_TXT);
    for (let i = 0; i < n; i++) {
      report.showEntry(i + 1, n);
      printf('donner une phrase: ');
      const phrase = await gets();
      fputs(phrase + '\n', f);
    }
    await fclose(f);
  }

  async function lire_nombre(): Promise<number> {
    printf('(0 corrige le fichier %s existant, sans le vider.)\n', PHRASES_TXT);
    for (;;) {
      printf('donner le nombre de phrases a ajouter: ');
      const n = await gets();
      if (/^\+?\d+$/.test(n.trim()) && Number(n) <= 9999) return Number(n);
      printf('Tapez un nombre entier de 0 à 9999.\n');
    }
  }

  async function remplir_fichier_ph_cor(): Promise<void> {
    const f_phrases = await fopen(fichier ?? PHRASES_TXT);
    if (!f_phrases) return;
    const f_phr_cor = fcreate(PHR_COR_TXT);
    const phrases = f_phrases;
    for (let phrase; (phrase = fgets(Infinity, phrases)) !== null;) {
      await report.showProgress(phrases.progress, phrase);
      const phrase_corrigee = supprimer_espaces(phrase.replace('\n', ''));
      if (phrase_corrigee === '') continue;
      const nbr = nbr_mots(phrase_corrigee);
      const ligne = `"${phrase_corrigee}" et elle compte ${nbr} mots.`;
      const correction = report.showCorrection(phrase_corrigee, { line: ligne, words: nbr });
      fputs(correction.line + '\n', f_phr_cor);
      total_phrases += 1;
      total_mots += correction.words;
    }
    await fclose(f_phrases);
    await fclose(f_phr_cor);
  }

  /** The statement asks for these, and its solution forgets them. */
  function afficher_totaux(): void {
    // Rounded here, since printf would make 1.02 of 1.025, which binary holds a little short.
    const moyenne = total_phrases === 0 ? 0 : Math.round((100 * total_mots) / total_phrases) / 100;
    printf('\nNombre de phrases : %d\n', total_phrases);
    printf('Nombre de mots : %d\n', total_mots);
    printf('Moyenne de mots par phrase : %.2f\n', moyenne);
  }

  if (fichier === undefined) await remplir_fichier_phrases();
  await remplir_fichier_ph_cor();
  afficher_totaux();
}
