// TETRIS.CPP : les règles, sans l'écran.
// Reconstitution écrite pour Bac2017 d'après
// le TP Tetris pour Turbo C++ 3.0.

#include <stdlib.h>
#include "AFFICHE.H"
#include "TETRIS.H"

// Par pièce, puis par rotation : les quatre
// morceaux, en {ligne, colonne} depuis le
// centre de la pièce.
static const int cs_aPieces[][4][4][2] =
{
  { // CARRE_BLEU
    {{-1,-1},{-1, 0},{ 0,-1},{ 0, 0}},
    {{-1,-1},{-1, 0},{ 0,-1},{ 0, 0}},
    {{-1,-1},{-1, 0},{ 0,-1},{ 0, 0}},
    {{-1,-1},{-1, 0},{ 0,-1},{ 0, 0}}
  },
  { // LIGNE_ROUGE
    {{ 0,-2},{ 0,-1},{ 0, 0},{ 0, 1}},
    {{-1, 0},{ 0, 0},{ 1, 0},{ 2, 0}},
    {{ 0,-2},{ 0,-1},{ 0, 0},{ 0, 1}},
    {{-1, 0},{ 0, 0},{ 1, 0},{ 2, 0}}
  },
  { // TRIANGLE_VERT
    {{-1, 0},{ 0,-1},{ 0, 0},{ 0, 1}},
    {{-1, 0},{ 0, 0},{ 0, 1},{ 1, 0}},
    {{ 0,-1},{ 0, 0},{ 0, 1},{ 1, 0}},
    {{-1, 0},{ 0,-1},{ 0, 0},{ 1, 0}}
  },
  { // ZIG1_CYAN
    {{-1, 0},{-1, 1},{ 0,-1},{ 0, 0}},
    {{-1, 0},{ 0, 0},{ 0, 1},{ 1, 1}},
    {{-1, 0},{-1, 1},{ 0,-1},{ 0, 0}},
    {{-1, 0},{ 0, 0},{ 0, 1},{ 1, 1}}
  },
  { // ZIG2_GRIS
    {{-1,-1},{-1, 0},{ 0, 0},{ 0, 1}},
    {{-1, 1},{ 0, 0},{ 0, 1},{ 1, 0}},
    {{-1,-1},{-1, 0},{ 0, 0},{ 0, 1}},
    {{-1, 1},{ 0, 0},{ 0, 1},{ 1, 0}}
  },
  { // L1_ROSE
    {{-1,-1},{ 0,-1},{ 0, 0},{ 0, 1}},
    {{-1, 0},{-1, 1},{ 0, 0},{ 1, 0}},
    {{ 0,-1},{ 0, 0},{ 0, 1},{ 1, 1}},
    {{-1, 0},{ 0, 0},{ 1,-1},{ 1, 0}}
  },
  { // L2_JAUNE
    {{-1, 1},{ 0,-1},{ 0, 0},{ 0, 1}},
    {{-1, 0},{ 0, 0},{ 1, 0},{ 1, 1}},
    {{ 0,-1},{ 0, 0},{ 0, 1},{ 1,-1}},
    {{-1,-1},{-1, 0},{ 0, 0},{ 1, 0}}
  }
};

// Le puits. La pièce qui descend y figure.
static TetrisValeur
  s_aTetris[cs_Lignes][cs_Colonnes];

// La pièce qui descend : son type, sa
// rotation (0 à 3), la place de son centre.
static int s_PieceCourante = TETRIS_RIEN;
static int s_Rotation;
static int s_ligTetris;
static int s_colTetris;

// La suivante, et si l'aperçu la montre.
static int s_ProchainePiece = TETRIS_RIEN;
static int s_fAfficheProchainePiece = 1;

// 1 tant qu'aucune pièce n'a été tirée.
static int s_fPremiereFois = 1;

// Les lignes faites, le niveau, et les
// millisecondes entre deux descentes.
static int s_Score;
static int s_Niveau;
static int s_Delai = 1000;

// Le nombre de lignes faites.
int Score()
{
  return s_Score;
}

// Le niveau, à partir de 0.
int Niveau()
{
  return s_Niveau;
}

// Le temps entre deux descentes.
int Delai()
{
  return s_Delai;
}

// Le contenu d'une case du puits.
TetrisValeur Couleur(int ligne, int colonne)
{
  return s_aTetris[ligne][colonne];
}

// La pièce suivante, si l'aperçu est actif.
TetrisValeur ProchainePiece()
{
  if (!s_fAfficheProchainePiece)
    return TETRIS_RIEN;
  return (TetrisValeur)s_ProchainePiece;
}

// Allume l'aperçu, ou l'éteint.
void Apercu()
{
  s_fAfficheProchainePiece =
    !s_fAfficheProchainePiece;
  AfficheInfos(s_Score, s_Niveau,
               ProchainePiece());
}

// Vide le puits et repart de zéro.
void NouvellePartie()
{
  for (int l = 0; l < cs_Lignes; l++)
    for (int c = 0; c < cs_Colonnes; c++)
      s_aTetris[l][c] = TETRIS_RIEN;
  s_Delai = 1000;
  s_Score = 0;
  s_Niveau = 0;
  s_fPremiereFois = 1;
}

// Un type de pièce, de 0 à 6.
static int PieceAuHasard()
{
  return rand() % (L2_JAUNE + 1);
}

// La suivante devient la pièce courante, et
// l'on en tire une autre.
static void ChoisirPiece()
{
  if (s_fPremiereFois)
  {
    s_PieceCourante = PieceAuHasard();
    s_fPremiereFois = 0;
  }
  else
    s_PieceCourante = s_ProchainePiece;
  s_ProchainePiece = PieceAuHasard();
}

// Prépare une pièce en haut, au milieu. Elle
// n'entre dans le puits qu'en descendant.
void NouvellePiece()
{
  ChoisirPiece();
  s_ligTetris = 0;
  s_colTetris = cs_Colonnes / 2;
  s_Rotation = 0;
  AfficheInfos(s_Score, s_Niveau,
               ProchainePiece());
}

// Renvoie 1 si la ligne n'a aucun trou.
static int LigneComplete(int iLigne)
{
  for (int c = 0; c < cs_Colonnes; c++)
    if (s_aTetris[iLigne][c] == TETRIS_RIEN)
      return 0;
  return 1;
}

// Écrase iLigne avec ce qui la surmonte, en
// remontant, puis vide la ligne du haut.
static void DecaleTableau(int iLigne)
{
  for (int c = 0; c < cs_Colonnes; c++)
  {
    for (int l = iLigne; l > 0; l--)
      s_aTetris[l][c] = s_aTetris[l - 1][c];
    s_aTetris[0][c] = TETRIS_RIEN;
  }
}

// La pièce est posée : retire les lignes
// pleines et les compte.
static void PieceEnBas()
{
  int lignes = 0;
  for (int ligne = 0; ligne < cs_Lignes;
       ligne++)
    if (LigneComplete(ligne))
    {
      DecaleTableau(ligne);
      lignes++;
    }
  if (lignes == 0)
    return;
  int ancienNiveau = s_Niveau;
  s_Score += lignes;
  s_Niveau = s_Score / 10;
  s_Delai = s_Niveau < 9
    ? 1000 - 100 * s_Niveau : 100;
  if (s_Niveau == ancienNiveau)
    AfficheTetris();
  else
    AfficheTout();
}

// Renvoie 1 si les quatre cases visées sont
// dans le puits, et libres.
static int PiecePeutBouger(int ligIncrement,
  int colIncrement, int rotIncrement)
{
  int rotationVoulue =
    (s_Rotation + rotIncrement) % 4;
  for (int morceau = 0; morceau < 4;
       morceau++)
  {
    const int *m = cs_aPieces[s_PieceCourante]
      [rotationVoulue][morceau];
    int ligneRelative = m[0];
    int colonneRelative = m[1];
    int ligne = s_ligTetris + ligneRelative
      + ligIncrement;
    int colonne = s_colTetris
      + colonneRelative + colIncrement;
    // Les bords d'abord, la case ensuite.
    if (ligne < 0 || ligne >= cs_Lignes ||
        colonne < 0 || colonne >= cs_Colonnes)
      return 0;
    if (s_aTetris[ligne][colonne]
        != TETRIS_RIEN)
      return 0;
  }
  return 1;
}

// Déplace la pièce, sans rien vérifier.
static void PieceBouge(int ligIncrement,
  int colIncrement, int rotIncrement)
{
  s_ligTetris += ligIncrement;
  s_colTetris += colIncrement;
  s_Rotation =
    (s_Rotation + rotIncrement) % 4;
}

// Écrit la pièce dans le puits et à l'écran.
// Avec TETRIS_RIEN, cela l'efface.
static void AffichePiece(TetrisValeur couleur)
{
  // Ligne 0 : elle n'est pas encore entrée.
  if (s_ligTetris == 0)
    return;
  for (int morceau = 0; morceau < 4;
       morceau++)
  {
    const int *m = cs_aPieces[s_PieceCourante]
      [s_Rotation][morceau];
    int ligne = s_ligTetris + m[0];
    int colonne = s_colTetris + m[1];
    s_aTetris[ligne][colonne] = couleur;
    AfficheMorceauPiece(ligne, colonne);
  }
}

// Efface, teste, bouge, redessine. Renvoie 1
// si la pièce a bougé.
static int GereMouvementPiece(
  int ligIncrement, int colIncrement,
  int rotIncrement)
{
  AffichePiece(TETRIS_RIEN);
  int peutBouger = PiecePeutBouger(
    ligIncrement, colIncrement, rotIncrement);
  if (peutBouger)
    PieceBouge(ligIncrement, colIncrement,
               rotIncrement);
  AffichePiece((TetrisValeur)s_PieceCourante);
  return peutBouger;
}

// Descend d'une ligne, ou passe à la pièce
// suivante. Renvoie 0 si c'est perdu.
int Descend()
{
  if (GereMouvementPiece(1, 0, 0))
    return 1;
  PieceEnBas();
  NouvellePiece();
  return GereMouvementPiece(1, 0, 0);
}

// Descend jusqu'en bas, puis passe à la pièce
// suivante. Renvoie 0 si c'est perdu.
int Tombe()
{
  while (GereMouvementPiece(1, 0, 0))
    ;
  PieceEnBas();
  NouvellePiece();
  return GereMouvementPiece(1, 0, 0);
}

// Une colonne vers la gauche.
void Gauche()
{
  GereMouvementPiece(0, -1, 0);
}

// Une colonne vers la droite.
void Droite()
{
  GereMouvementPiece(0, 1, 0);
}

// Un quart de tour, comme une horloge.
void Tourne()
{
  GereMouvementPiece(0, 0, 1);
}
