import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/conio/index.ts';
import {
  createTetris,
  cs_aPieces,
  emptyWell,
  TetrisValeur,
} from '../../../src/games/tetris/tetris.ts';
import { picture, TETRIS_RIEN } from './support.ts';

const { CARRE_BLEU, LIGNE_ROUGE, TRIANGLE_VERT, L1_ROSE, L2_JAUNE } = TetrisValeur;

/** A game whose display keeps a copy of what it was told to draw. */
function startGame(rand: () => number) {
  const [well, shown] = [emptyWell(), emptyWell()];
  const calls = { infos: 0, all: 0 };
  const copyAll = () => well.forEach((row, i) => (shown[i] = [...row]));
  const display = {
    AfficheInfos: () => void (calls.infos += 1),
    AfficheMorceauPiece: (l: number, c: number) => void (shown[l][c] = game.Couleur(l, c)),
    AfficheTetris: copyAll,
    AfficheTout: () => (calls.all++, copyAll()),
  };
  const game = createTetris(display, rand, well);
  game.NouvellePartie();
  game.NouvellePiece();
  game.Descend();
  return { game, well, shown, calls };
}

function dealing(...pieces: TetrisValeur[]) {
  let i = 0;
  return startGame(() => pieces[i++ % pieces.length]);
}

function fill(well: TetrisValeur[][], row: number, pattern: string) {
  [...pattern].forEach((sign, i) => sign === '#' && (well[row][i] = L1_ROSE));
}

describe('the pieces', () => {
  it.each([
    ['CARRE_BLEU', '-1,-1 -1,0 0,-1 0,0'],
    ['LIGNE_ROUGE', '0,-2 0,-1 0,0 0,1', '-1,0 0,0 1,0 2,0'],
    [
      'TRIANGLE_VERT',
      '-1,0 0,-1 0,0 0,1',
      '-1,0 0,0 0,1 1,0',
      '0,-1 0,0 0,1 1,0',
      '-1,0 0,-1 0,0 1,0',
    ],
    ['ZIG1_CYAN', '-1,0 -1,1 0,-1 0,0', '-1,0 0,0 0,1 1,1'],
    ['ZIG2_GRIS', '-1,-1 -1,0 0,0 0,1', '-1,1 0,0 0,1 1,0'],
    ['L1_ROSE', '-1,-1 0,-1 0,0 0,1', '-1,0 -1,1 0,0 1,0', '0,-1 0,0 0,1 1,1', '-1,0 0,0 1,-1 1,0'],
    [
      'L2_JAUNE',
      '-1,1 0,-1 0,0 0,1',
      '-1,0 0,0 1,0 1,1',
      '0,-1 0,0 0,1 1,-1',
      '-1,-1 -1,0 0,0 1,0',
    ],
  ])('%s has its four rotations', (name, ...rotations) => {
    const piece = cs_aPieces[TetrisValeur[name as keyof typeof TetrisValeur]];
    expect(piece.map((cells) => cells.join(' '))).toEqual(
      [0, 1, 2, 3].map((i) => rotations[i % rotations.length]),
    );
  });

  it("are drawn by Turbo C's rand, the current one first", () => {
    // From seed 1: 346, 130, 10982.
    const { game } = startGame(createRandom().rand);
    expect([game.Couleur(1, 5), game.ProchainePiece()]).toEqual([346 % 7, 130 % 7]);
    game.Tombe();
    expect([game.Couleur(1, 5), game.ProchainePiece()]).toEqual([130 % 7, 10982 % 7]);
  });

  it('are both drawn anew for a new game', () => {
    const { game } = dealing(CARRE_BLEU, LIGNE_ROUGE, TRIANGLE_VERT, L2_JAUNE);
    game.NouvellePartie();
    game.NouvellePiece();
    game.Descend();
    expect([game.Couleur(1, 5), game.ProchainePiece()]).toEqual([TRIANGLE_VERT, L2_JAUNE]);
  });

  it('stop at the walls, and are not kicked off them to turn', () => {
    const { game, well } = dealing(LIGNE_ROUGE);
    game.Tourne();
    for (let i = 0; i < 12; i++) game.Gauche();
    game.Tourne();
    expect(picture(well).slice(0, 5)).toEqual([...Array(4).fill('#.........'), '..........']);
    for (let i = 0; i < 12; i++) game.Droite();
    expect(picture(well)[3]).toBe('.........#');
  });
});

describe('a piece that has not entered the well', () => {
  it('wipes no settled cell', () => {
    const { game, well } = dealing(LIGNE_ROUGE);
    fill(well, 0, '...####...');
    expect(game.Tombe()).toBe(true);
    expect(picture(well).slice(0, 2)).toEqual(['...####...', '...####...']);
    expect(well[0][5]).toBe(L1_ROSE);
  });

  it('is not drawn over the stack when the game is lost', () => {
    const { game, well } = dealing(CARRE_BLEU, TRIANGLE_VERT);
    fill(well, 2, '....##....');
    expect(game.Descend()).toBe(false);
    expect(picture(well).slice(0, 3)).toEqual(Array(3).fill('....##....'));
    expect(well.flat()).not.toContain(TRIANGLE_VERT);
  });
});

describe('lines', () => {
  it('go when full, even apart, and what was above comes down', () => {
    const { game, well } = dealing(LIGNE_ROUGE, CARRE_BLEU);
    fill(well, 17, '#####.####');
    fill(well, 18, '.####.####');
    fill(well, 19, '#####.####');
    game.Tourne();
    expect(game.Tombe()).toBe(true);
    expect(game.Score()).toBe(2);
    expect(picture(well).slice(17)).toEqual(['..........', '.....#....', '.#########']);
  });

  it('leave row 0 empty', () => {
    const { game, well } = dealing(LIGNE_ROUGE);
    fill(well, 0, '#.........');
    fill(well, 19, '###....###');
    game.Tombe();
    expect(picture(well).slice(0, 2)).toEqual(['..........', '#..####...']);
  });

  it('make a level by tens, 100 ms faster each, down to 100 ms', () => {
    const { game, well, calls } = dealing(LIGNE_ROUGE);
    const seen = new Map<number, number[]>();
    for (let line = 1; line <= 120; line++) {
      fill(well, 19, '###....###');
      game.Tombe();
      seen.set(game.Score(), [game.Niveau(), game.Delai()]);
    }
    expect([9, 10, 25, 89, 90, 120].map((score) => seen.get(score))).toEqual([
      [0, 1000],
      [1, 900],
      [2, 800],
      [8, 200],
      [9, 100],
      [12, 100],
    ]);
    expect(calls.all).toBe(12);
    game.NouvellePartie();
    expect([game.Score(), game.Niveau(), game.Delai()]).toEqual([0, 0, 1000]);
  });
});

it('holds 4 × pieces entered − 10 × lines cells, all on screen, over 2,000 random games', () => {
  const MOVES = ['Gauche', 'Gauche', 'Droite', 'Droite', 'Tourne', 'Descend', 'Tombe'] as const;
  let lines = 0;
  fc.assert(
    fc.property(fc.nat(), fc.nat(), (pieceSeed, moveSeed) => {
      const [pieces, moves] = [createRandom(), createRandom()];
      pieces.srand(pieceSeed);
      moves.srand(moveSeed);
      const { game, well, shown, calls } = startGame(pieces.rand);
      // Random play seldom completes a line by itself.
      for (let row = 14; row < 20; row++) fill(well, row, '###....###');
      for (let row = 14; row < 20; row++) fill(shown, row, '###....###');

      for (let lost = false; !lost;) {
        lost = game[MOVES[moves.random(MOVES.length)]]() === false;
        let filled = 0;
        for (let row = 0; row < 20; row++) {
          for (let column = 0; column < 10; column++) {
            if (well[row][column] !== TETRIS_RIEN) filled++;
            if (well[row][column] !== shown[row][column]) return false;
          }
        }
        const entered = calls.infos - Number(lost);
        if (filled !== 36 + 4 * entered - 10 * game.Score()) return false;
      }
      lines += game.Score();
      return true;
    }),
    { seed: 2017, numRuns: 2000 },
  );
  expect(lines).toBeGreaterThan(100);
});
