// The hangman of the Tunisian bac, practical paper of 25 May 2017, question by question.
// Calls to `decor` are beyond the statement: the game is whole without them.

import type { Machine } from '../../conio/index.ts';
import type { Decor } from './decor.ts';
import { isLetter, lettersOf, uncovers, whyRefused } from './letters.ts';

/** Question b. */
export function Verif(mot: string): boolean {
  const lettres = lettersOf(mot);
  return lettres.length >= 5 && lettres.length <= 20 && lettres.every(isLetter);
}

/** Question c. */
export function Masquer(mot: string): string {
  const masque = lettersOf(mot);
  for (let i = 1; i < masque.length - 1; i++) masque[i] = '-';
  return masque.join('');
}

/** The heart of question d: every occurrence of `lettre` takes the place of its dash. */
export function Devoiler(mot: string, masque: string, lettre: string): string {
  const lettres = lettersOf(mot);
  const devoile = lettersOf(masque);
  for (let i = 0; i < lettres.length; i++) {
    if (uncovers(lettre, lettres[i])) devoile[i] = lettres[i];
  }
  return devoile.join('');
}

/** Question a. `motTire` is the word drawn by `JEU /SOLO`, in place of the first player's. */
export async function Jeu(machine: Machine, decor?: Decor, motTire?: string): Promise<void> {
  const { clrscr, gets, printf } = machine;
  let mot = motTire ?? '';
  let masque = '';

  /** Questions d and e. */
  async function Deviner(mot: string, masque: string): Promise<void> {
    let essais = lettersOf(mot).length;
    do {
      decor?.showTurn(masque, essais);
      printf('%s\n', masque);
      printf('Essais restants : %d\n', essais);
      const lettre = await LireLettre();
      masque = Devoiler(mot, masque, lettre);
      essais--;
      decor?.noteGuess(lettre, masque);
    } while (masque !== mot && essais > 0);

    decor?.showEnd(mot, masque, essais);
    printf('%s\n', masque);
    if (masque === mot) printf('Bravo, vous avez gagné\n');
    else printf('Désolé, vous avez perdu\nLe mot était : %s\n', mot);
  }

  async function LireLettre(): Promise<string> {
    for (;;) {
      printf('Proposez une lettre : ');
      const lettre = await gets();
      if (isLetter(lettre)) return lettre;
      printf('Tapez une seule lettre, puis Entrée.\n');
    }
  }

  // 1) Répéter … Jusqu'à Verif (mot)
  let valide = motTire !== undefined;
  while (!valide) {
    printf('Saisir le mot à deviner : ');
    mot = await gets();
    valide = Verif(mot);
    if (!valide) printf('%s\n', whyRefused(mot) ?? '');
  }
  // 2) Efface_ecran ( )
  clrscr();
  // 3) masque ← Masquer (mot)
  masque = Masquer(mot);
  // 4) Deviner (mot, masque)
  await Deviner(mot, masque);
}
