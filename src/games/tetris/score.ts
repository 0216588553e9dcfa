// score.cpp: the ten best scores, in a text file that anyone may edit.

import { atoi, type FILE, type Machine } from '../../conio/index.ts';

export interface SCORE {
  readonly score: number;
  readonly nom: string;
}

/** score.h. Each function throws a `DiskError` when the disk fails, and then changes nothing. */
export interface Scores {
  BonScore: (score: number) => Promise<boolean>;
  MeilleursScores: (aScores: SCORE[]) => Promise<void>;
  AjouteScore: (score: SCORE) => Promise<void>;
}

export const MAX_NAME_LENGTH = 18;
const SCORE_COUNT = 10;
const NO_SCORE: SCORE = { score: 0, nom: '' };

/** The lab writes `%5d %s`, which a hand aligns otherwise. */
const SCORE_LINE = /^(\d{1,5})(?:\s+(.*))?$/s;
/** The same through a spreadsheet: `12;Ali` or `"12","Ali"`. But `12,5` is a number. */
const SPREADSHEET_LINE = /^"?(\d{1,5})"?(?:;|,(?!\d))"?([^";]*)"?;*$/;

export function createScores(machine: Machine): Scores {
  const { fclose, ferrno, fgets, fopen, fprintf, transaction } = machine;

  /** From the best down, then scores of 0. */
  const s_aScores: SCORE[] = Array(SCORE_COUNT).fill(NO_SCORE);
  /** The lines of the file that are no scores. Rewriting the file must not lose them. */
  let strayLines: string[] = [];

  async function EcritFichierDeScore(): Promise<void> {
    await keepStrayLines();
    const fichier = await fopen('SCORES.TXT', 'w');
    if (!fichier) throw ferrno();
    for (let i = 0; i < SCORE_COUNT && s_aScores[i].score !== 0; i++) {
      fprintf(fichier, '%5d %s\n', s_aScores[i].score, s_aScores[i].nom);
    }
    await fclose(fichier);
  }

  async function LitFichierDeScore(): Promise<void> {
    s_aScores.fill(NO_SCORE);
    strayLines = [];
    // The lab gives the file both names.
    const fichier = (await openIfAny('SCORES.TXT')) ?? (await openIfAny('score.txt'));
    if (!fichier) return;
    for (let ligne; (ligne = fgets(Infinity, fichier)) !== null;) {
      const texte = ligne.trim();
      const [, score, nom = ''] = SCORE_LINE.exec(texte) ?? SPREADSHEET_LINE.exec(texte) ?? [];
      if (score !== undefined) insert({ score: atoi(score), nom });
      else if (texte !== '') strayLines.push(ligne.trimEnd());
    }
    await fclose(fichier);
  }

  async function BonScore(score: number): Promise<boolean> {
    await LitFichierDeScore();
    return s_aScores.some((autre) => score > autre.score);
  }

  async function MeilleursScores(aScores: SCORE[]): Promise<void> {
    try {
      await LitFichierDeScore();
    } finally {
      for (let i = 0; i < SCORE_COUNT; i++) aScores[i] = s_aScores[i];
    }
  }

  async function AjouteScore(score: SCORE): Promise<void> {
    // One transaction, or two tabs that finish together would each drop the other's score.
    await transaction(async () => {
      await LitFichierDeScore();
      if (insert(score)) await EcritFichierDeScore();
    });
  }

  /** Finds the score's place, below any equal one, and moves the smaller ones down. */
  function insert({ score, nom }: SCORE): boolean {
    const position = s_aScores.findIndex((autre) => score > autre.score);
    if (position < 0) return false;
    for (let i = SCORE_COUNT - 1; i > position; i--) s_aScores[i] = s_aScores[i - 1];
    s_aScores[position] = { score, nom: cleanName(nom) };
    return true;
  }

  /** Only a missing file means that there are no scores. One that cannot be read may hold some. */
  async function openIfAny(name: string): Promise<FILE | null> {
    const fichier = await fopen(name, 'r');
    if (!fichier && ferrno()?.code !== 'not-found') throw ferrno();
    return fichier;
  }

  async function keepStrayLines(): Promise<void> {
    if (strayLines.length === 0) return;
    const fichier = await fopen('SCORES.BAK', 'a');
    if (!fichier) throw ferrno();
    fprintf(fichier, '%s\n', strayLines.join('\n'));
    await fclose(fichier);
  }

  return { BonScore, MeilleursScores, AjouteScore };
}

/** A name as the file holds it: on one line, and no longer than the lab allows. */
export function cleanName(name: string): string {
  const plain = name.replace(/[\p{Cc}\s]/gu, ' ').trim();
  return [...plain].slice(0, MAX_NAME_LENGTH).join('').trimEnd();
}
