// tetris.cpp: the rules of the game. It knows neither the screen nor the keyboard.

/** What a cell of the well may hold. */
export enum TetrisValeur {
  CARRE_BLEU,
  LIGNE_ROUGE,
  TRIANGLE_VERT,
  ZIG1_CYAN,
  ZIG2_GRIS,
  L1_ROSE,
  L2_JAUNE,
  TETRIS_RIEN,
}
const { L2_JAUNE, TETRIS_RIEN } = TetrisValeur;

export const cs_Lignes = 20;
export const cs_Colonnes = 10;

/** By piece, then by rotation: the `[ligne, colonne]` of its four cells, from its centre. */
// prettier-ignore
export const cs_aPieces: readonly (readonly (readonly (readonly [number, number])[])[])[] = [
  [ // CARRE_BLEU
    [[-1, -1], [-1,  0], [ 0, -1], [ 0,  0]],
    [[-1, -1], [-1,  0], [ 0, -1], [ 0,  0]],
    [[-1, -1], [-1,  0], [ 0, -1], [ 0,  0]],
    [[-1, -1], [-1,  0], [ 0, -1], [ 0,  0]],
  ],
  [ // LIGNE_ROUGE
    [[ 0, -2], [ 0, -1], [ 0,  0], [ 0,  1]],
    [[-1,  0], [ 0,  0], [ 1,  0], [ 2,  0]],
    [[ 0, -2], [ 0, -1], [ 0,  0], [ 0,  1]],
    [[-1,  0], [ 0,  0], [ 1,  0], [ 2,  0]],
  ],
  [ // TRIANGLE_VERT
    [[-1,  0], [ 0, -1], [ 0,  0], [ 0,  1]],
    [[-1,  0], [ 0,  0], [ 0,  1], [ 1,  0]],
    [[ 0, -1], [ 0,  0], [ 0,  1], [ 1,  0]],
    [[-1,  0], [ 0, -1], [ 0,  0], [ 1,  0]],
  ],
  [ // ZIG1_CYAN
    [[-1,  0], [-1,  1], [ 0, -1], [ 0,  0]],
    [[-1,  0], [ 0,  0], [ 0,  1], [ 1,  1]],
    [[-1,  0], [-1,  1], [ 0, -1], [ 0,  0]],
    [[-1,  0], [ 0,  0], [ 0,  1], [ 1,  1]],
  ],
  [ // ZIG2_GRIS
    [[-1, -1], [-1,  0], [ 0,  0], [ 0,  1]],
    [[-1,  1], [ 0,  0], [ 0,  1], [ 1,  0]],
    [[-1, -1], [-1,  0], [ 0,  0], [ 0,  1]],
    [[-1,  1], [ 0,  0], [ 0,  1], [ 1,  0]],
  ],
  [ // L1_ROSE
    [[-1, -1], [ 0, -1], [ 0,  0], [ 0,  1]],
    [[-1,  0], [-1,  1], [ 0,  0], [ 1,  0]],
    [[ 0, -1], [ 0,  0], [ 0,  1], [ 1,  1]],
    [[-1,  0], [ 0,  0], [ 1, -1], [ 1,  0]],
  ],
  [ // L2_JAUNE
    [[-1,  1], [ 0, -1], [ 0,  0], [ 0,  1]],
    [[-1,  0], [ 0,  0], [ 1,  0], [ 1,  1]],
    [[ 0, -1], [ 0,  0], [ 0,  1], [ 1, -1]],
    [[-1, -1], [-1,  0], [ 0,  0], [ 1,  0]],
  ],
];

/** What the game calls in affiche.h. */
export interface Display {
  AfficheInfos: (Score: number, Niveau: number, ProchainePiece: TetrisValeur) => void;
  AfficheMorceauPiece: (Ligne: number, Colonne: number) => void;
  AfficheTetris: () => void;
  AfficheTout: () => void;
}

/** The half of tetris.h that only reads: all that a display may know of the game. */
export interface Accessors {
  Score: () => number;
  Niveau: () => number;
  Delai: () => number;
  Couleur: (ligne: number, colonne: number) => TetrisValeur;
  ProchainePiece: () => TetrisValeur;
  isPreviewOn: () => boolean;
}

/** tetris.h */
export interface Tetris extends Accessors {
  Apercu: () => void;
  NouvellePartie: () => void;
  NouvellePiece: () => void;
  Descend: () => boolean;
  Tombe: () => boolean;
  Gauche: () => void;
  Droite: () => void;
  Tourne: () => void;
}

export function emptyWell(): TetrisValeur[][] {
  return Array.from({ length: cs_Lignes }, () => Array(cs_Colonnes).fill(TETRIS_RIEN));
}

/** One game. The lab's static variables live in this closure, so there can be two side by side. */
export function createTetris(display: Display, rand: () => number, well = emptyWell()): Tetris {
  const { AfficheInfos, AfficheMorceauPiece, AfficheTetris, AfficheTout } = display;

  const s_aTetris: TetrisValeur[][] = well;

  let s_PieceCourante: TetrisValeur = TETRIS_RIEN;
  let s_Rotation = 0;
  let s_ligTetris = 0;
  let s_colTetris = 0;

  let s_ProchainePiece: TetrisValeur = TETRIS_RIEN;
  let s_fAfficheProchainePiece = true;
  let s_fPremiereFois = true;

  let s_Score = 0;
  let s_Niveau = 0;
  let s_Delai = 1000;

  function Score(): number {
    return s_Score;
  }

  function Niveau(): number {
    return s_Niveau;
  }

  function Delai(): number {
    return s_Delai;
  }

  function Couleur(ligne: number, colonne: number): TetrisValeur {
    return s_aTetris[ligne][colonne];
  }

  function ProchainePiece(): TetrisValeur {
    return s_fAfficheProchainePiece ? s_ProchainePiece : TETRIS_RIEN;
  }

  function Apercu(): void {
    s_fAfficheProchainePiece = !s_fAfficheProchainePiece;
    AfficheInfos(s_Score, s_Niveau, ProchainePiece());
  }

  function NouvellePartie(): void {
    for (const ligne of s_aTetris) ligne.fill(TETRIS_RIEN);
    s_Delai = 1000;
    s_Score = 0;
    s_Niveau = 0;
    s_fPremiereFois = true;
  }

  function PieceAuHasard(): TetrisValeur {
    return rand() % (L2_JAUNE + 1);
  }

  function ChoisirPiece(): void {
    if (s_fPremiereFois) {
      s_PieceCourante = PieceAuHasard();
      s_fPremiereFois = false;
    } else {
      s_PieceCourante = s_ProchainePiece;
    }
    s_ProchainePiece = PieceAuHasard();
  }

  function NouvellePiece(): void {
    ChoisirPiece();
    s_ligTetris = 0;
    s_colTetris = cs_Colonnes / 2;
    s_Rotation = 0;
    AfficheInfos(s_Score, s_Niveau, ProchainePiece());
  }

  function LigneComplete(iLigne: number): boolean {
    for (let colonne = 0; colonne < cs_Colonnes; colonne++) {
      if (s_aTetris[iLigne][colonne] === TETRIS_RIEN) return false;
    }
    return true;
  }

  function DecaleTableau(iLigne: number): void {
    for (let ligne = iLigne; ligne > 0; ligne--) {
      for (let colonne = 0; colonne < cs_Colonnes; colonne++) {
        s_aTetris[ligne][colonne] = s_aTetris[ligne - 1][colonne];
      }
    }
    s_aTetris[0].fill(TETRIS_RIEN);
  }

  function PieceEnBas(): void {
    let lignes = 0;
    for (let ligne = 0; ligne < cs_Lignes; ligne++) {
      if (LigneComplete(ligne)) {
        DecaleTableau(ligne);
        lignes++;
      }
    }
    if (lignes === 0) return;

    const ancienNiveau = s_Niveau;
    s_Score += lignes;
    s_Niveau = Math.floor(s_Score / 10);
    s_Delai = Math.max(100, 1000 - 100 * s_Niveau);
    if (s_Niveau === ancienNiveau) AfficheTetris();
    else AfficheTout();
  }

  function PiecePeutBouger(
    ligIncrement: number,
    colIncrement: number,
    rotIncrement: number,
  ): boolean {
    const rotationVoulue = (s_Rotation + rotIncrement) % 4;
    for (let morceau = 0; morceau < 4; morceau++) {
      const [ligneRelative, colonneRelative] = cs_aPieces[s_PieceCourante][rotationVoulue][morceau];
      const ligne = s_ligTetris + ligneRelative + ligIncrement;
      const colonne = s_colTetris + colonneRelative + colIncrement;
      if (ligne < 0 || ligne >= cs_Lignes || colonne < 0 || colonne >= cs_Colonnes) return false;
      if (s_aTetris[ligne][colonne] !== TETRIS_RIEN) return false;
    }
    return true;
  }

  function PieceBouge(ligIncrement: number, colIncrement: number, rotIncrement: number): void {
    s_ligTetris += ligIncrement;
    s_colTetris += colIncrement;
    s_Rotation = (s_Rotation + rotIncrement) % 4;
  }

  function AffichePiece(couleur: TetrisValeur): void {
    // A piece on row 0 has not entered yet: writing it would reach row -1, or wipe settled cells.
    if (s_ligTetris === 0) return;
    for (let morceau = 0; morceau < 4; morceau++) {
      const [ligneRelative, colonneRelative] = cs_aPieces[s_PieceCourante][s_Rotation][morceau];
      const ligne = s_ligTetris + ligneRelative;
      const colonne = s_colTetris + colonneRelative;
      s_aTetris[ligne][colonne] = couleur;
      AfficheMorceauPiece(ligne, colonne);
    }
  }

  function GereMouvementPiece(
    ligIncrement: number,
    colIncrement: number,
    rotIncrement: number,
  ): boolean {
    AffichePiece(TETRIS_RIEN);
    const peutBouger = PiecePeutBouger(ligIncrement, colIncrement, rotIncrement);
    if (peutBouger) PieceBouge(ligIncrement, colIncrement, rotIncrement);
    AffichePiece(s_PieceCourante);
    return peutBouger;
  }

  /** False when the game is lost. */
  function Descend(): boolean {
    if (GereMouvementPiece(1, 0, 0)) return true;
    PieceEnBas();
    NouvellePiece();
    return GereMouvementPiece(1, 0, 0);
  }

  /** False when the game is lost. */
  function Tombe(): boolean {
    while (GereMouvementPiece(1, 0, 0));
    PieceEnBas();
    NouvellePiece();
    return GereMouvementPiece(1, 0, 0);
  }

  function Gauche(): void {
    GereMouvementPiece(0, -1, 0);
  }

  function Droite(): void {
    GereMouvementPiece(0, 1, 0);
  }

  function Tourne(): void {
    GereMouvementPiece(0, 0, 1);
  }

  return {
    Score,
    Niveau,
    Delai,
    Couleur,
    ProchainePiece,
    isPreviewOn: () => s_fAfficheProchainePiece,
    Apercu,
    NouvellePartie,
    NouvellePiece,
    Descend,
    Tombe,
    Gauche,
    Droite,
    Tourne,
  };
}
