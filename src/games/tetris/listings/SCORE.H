// SCORE.H : les dix meilleurs scores.
// Reconstitution écrite pour Bac2017 d'après
// le TP Tetris pour Turbo C++ 3.0.

#ifndef SCORE_H
#define SCORE_H

// Une ligne du tableau d'honneur.
typedef struct
{
  int score;    // le nombre de lignes
  char nom[20]; // 18 caractères au plus
} SCORE;

int BonScore(int score);
void MeilleursScores(SCORE aScores[10]);
void AjouteScore(SCORE score);

#endif
