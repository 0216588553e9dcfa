// main.cpp: a loop around AttendEvenement, and a switch on what it gives.

import type { Machine, Note } from '../../conio/index.ts';
import { DiskError } from '../../disk/index.ts';
import { type CreateAffiche, createAffiche } from './affiche.ts';
import { createClavier, GAME_KEYBOARD, milliseconds, TetrisEvent } from './clavier.ts';
import { ANONYMOUS, GIVE_UP, LOST, PAUSED, scoreNotSaved, WELCOME } from './messages.ts';
import { cleanName, createScores, type SCORE } from './score.ts';
import { DROP_TUNE, linesTune, LOSS_TUNE, START_TUNE } from './sounds.ts';
import { createTetris, type Tetris } from './tetris.ts';

const MESSAGES = { waiting: WELCOME, playing: undefined, paused: PAUSED, lost: LOST };
type State = keyof typeof MESSAGES;

export async function main(
  machine: Machine,
  createDisplay: CreateAffiche = createAffiche,
): Promise<void> {
  const { clock, devices, keyboardmode, play, rand, randomize, ungetch } = machine;

  // What the linker does with the five modules.
  const scores = createScores(machine);
  const affiche = createDisplay(machine, () => tetris, scores);
  const tetris: Tetris = createTetris(affiche, rand);
  const { AttendEvenement, flushKeys, readLetter } = createClavier(machine, tetris.isPreviewOn);
  const { AjouteScore, BonScore } = scores;
  const { AfficheInitialise, AfficheMeilleursScores, AfficheRestaure, AfficheTout } = affiche;
  const { Apercu, Delai, Descend, Droite, Gauche, Score, Tombe, Tourne } = tetris;
  const { NouvellePartie, NouvellePiece } = tetris;

  let state = 'waiting' as State;
  /** When the piece next falls. Waiting `Delai()` anew after each key would let keys hold it up. */
  let deadline = 0;

  AfficheInitialise();
  try {
    keyboardmode(GAME_KEYBOARD);
    enter('waiting');
    for (;;) {
      const playing = state === 'playing';
      const evenement = playing
        ? await AttendEvenement(deadline - now())
        : await withoutGravity(AttendEvenement(Infinity));

      switch (evenement) {
        case TetrisEvent.EVT_TIMEOUT:
          if (!devices.hidden?.()) await lower(Descend);
          deadline = now() + Delai();
          break;
        case TetrisEvent.EVT_TOUCHE_JEU:
          if (await withoutGravity(mayStartAgain())) startGame();
          break;
        case TetrisEvent.EVT_TOUCHE_GAUCHE:
          if (playing) Gauche();
          break;
        case TetrisEvent.EVT_TOUCHE_DROITE:
          if (playing) Droite();
          break;
        case TetrisEvent.EVT_TOUCHE_TOURNE:
          if (playing) Tourne();
          break;
        case TetrisEvent.EVT_TOUCHE_DESCEND:
          if (playing) await lower(Descend);
          break;
        case TetrisEvent.EVT_TOUCHE_TOMBE:
          if (playing) await lower(Tombe, DROP_TUNE);
          break;
        case TetrisEvent.EVT_TOUCHE_PAUSE:
          if (playing) enter('paused');
          else if (state === 'paused') enter('playing');
          break;
        case TetrisEvent.EVT_TOUCHE_APERCU:
          Apercu();
          break;
        case TetrisEvent.EVT_TOUCHE_SCORE:
          await withoutGravity(showScores());
          break;
        case TetrisEvent.EVT_TOUCHE_QUITTE:
          return;
      }
    }
  } finally {
    AfficheRestaure();
  }

  function now(): number {
    return milliseconds(clock());
  }

  /** Puts the deadline off for as long as the player keeps the game waiting. */
  async function withoutGravity<T>(waiting: Promise<T>): Promise<T> {
    const start = now();
    const result = await waiting;
    deadline += now() - start;
    return result;
  }

  function enter(next: State): void {
    state = next;
    affiche.showMessage(MESSAGES[state]);
  }

  async function mayStartAgain(): Promise<boolean> {
    if (state === 'waiting' || state === 'lost') return true;
    affiche.showMessage(GIVE_UP);
    if ((await readLetter()) === 'O') return true;
    enter(state);
    return false;
  }

  function startGame(): void {
    randomize();
    NouvellePartie();
    NouvellePiece();
    Descend();
    deadline = now() + Delai();
    enter('playing');
    play(START_TUNE);
  }

  /** Makes one of the two moves that can clear lines or lose the game. */
  async function lower(move: () => boolean, tune?: readonly Note[]): Promise<void> {
    const scoreBefore = Score();
    if (!move()) await endGame();
    else if (Score() > scoreBefore) play(linesTune(scoreBefore, Score()));
    else if (tune) play(tune);
  }

  async function endGame(): Promise<void> {
    enter('lost');
    play(LOSS_TUNE);
    try {
      if (Score() === 0 || !(await BonScore(Score()))) return;
      const score = { score: Score(), nom: await readName() };
      await AjouteScore(score);
      await showScores(score);
    } catch (error) {
      if (!(error instanceof DiskError)) throw error;
      affiche.showMessage(scoreNotSaved(error.message));
    }
  }

  async function readName(): Promise<string> {
    // For now, J is a letter like any other.
    affiche.showMessage({ ...LOST, keys: [] });
    keyboardmode({});
    await flushKeys();
    const name = await affiche.askName();
    keyboardmode(GAME_KEYBOARD);
    affiche.showMessage(LOST);
    return cleanName(name) || ANONYMOUS;
  }

  async function showScores(newest?: SCORE): Promise<void> {
    await AfficheMeilleursScores(newest);
    // Any key closes the list, and J and Q then do what they always do.
    const letter = await readLetter();
    if (letter === 'J' || letter === 'Q') ungetch(letter.charCodeAt(0));
    AfficheTout();
  }
}
