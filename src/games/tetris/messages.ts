// What the game says, whichever display shows it.

import type { KeyHint } from '../../ui/key-bar.ts';

export interface Message {
  readonly title: string;
  readonly text?: string;
  readonly keys: readonly KeyHint[];
  /** Bad news, or a question that must not be missed. */
  readonly alarming?: boolean;
}

export const WELCOME: Message = {
  title: 'Bienvenue !',
  text: 'Complétez des lignes pour les effacer.',
  keys: [['J', 'jouer']],
};

export const PAUSED: Message = { title: 'Pause', keys: [['P', 'reprendre']] };

export const LOST: Message = { title: 'Partie perdue', keys: [['J', 'rejouer']], alarming: true };

export const GIVE_UP: Message = {
  title: 'Nouvelle partie ?',
  text: 'Celle-ci sera perdue.',
  keys: [
    ['O', 'oui'],
    ['N', 'non'],
  ],
  alarming: true,
};

export function scoreNotSaved(reason: string): Message {
  return { ...LOST, text: `Score non enregistré : ${reason}` };
}

export const ANONYMOUS = 'Anonyme';

export const MOVE_KEYS: readonly KeyHint[] = [
  ['ArrowLeft', 'à gauche'],
  ['ArrowRight', 'à droite'],
  ['ArrowUp', 'tourner'],
  ['ArrowDown', 'descendre'],
  [' ', 'lâcher'],
];

export const COMMAND_KEYS: readonly KeyHint[] = [
  ['J', 'nouvelle partie'],
  ['P', 'pause'],
  ['A', 'aperçu oui/non'],
  ['V', "voir l'aperçu"],
  ['S', 'meilleurs scores'],
  ['Q', 'quitter'],
];

export const NAME_KEYS: readonly KeyHint[] = [['Enter', 'valider']];

export const SCORES_KEYS: readonly KeyHint[] = [
  ['J', 'jouer'],
  ['Escape', 'fermer'],
];
