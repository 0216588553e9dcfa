// AFFICHE.H : ce qu'un écran doit offrir.
// Reconstitution écrite pour Bac2017 d'après
// le TP Tetris pour Turbo C++ 3.0.

#ifndef AFFICHE_H
#define AFFICHE_H

#include "TETRIS.H"

// Pour porter le jeu sous Windows, il suffit
// de récrire ces fonctions.
void AfficheInitialise();
void AfficheRestaure();
void AfficheInfos(int Score, int Niveau,
  TetrisValeur ProchainePiece);
void AfficheMorceauPiece(int Ligne,
                         int Colonne);
void AfficheTetris();
void AfficheTout();
void AfficheMeilleursScores();

// En plus du TP : parler au joueur.
void AfficheMessage(const char *texte);
void DemandeNom(char nom[20]);

#endif
