// TETRIS.H : ce que le jeu offre aux autres.
// Reconstitution écrite pour Bac2017 d'après
// le TP Tetris pour Turbo C++ 3.0.

#ifndef TETRIS_H
#define TETRIS_H

// Le contenu d'une case : le type de la
// pièce qui l'occupe, ou rien.
typedef enum
{
  CARRE_BLEU,
  LIGNE_ROUGE,
  TRIANGLE_VERT,
  ZIG1_CYAN,
  ZIG2_GRIS,
  L1_ROSE,
  L2_JAUNE,
  TETRIS_RIEN
} TetrisValeur;

// La taille du puits. La ligne 0 est en haut.
static const int cs_Lignes = 20;
static const int cs_Colonnes = 10;

// Pour lire l'état du jeu.
int Score();
int Niveau();
int Delai();
TetrisValeur Couleur(int ligne, int colonne);
TetrisValeur ProchainePiece();

// Pour jouer.
void Apercu();
void NouvellePartie();
void NouvellePiece();
int Descend();
int Tombe();
void Gauche();
void Droite();
void Tourne();

#endif
