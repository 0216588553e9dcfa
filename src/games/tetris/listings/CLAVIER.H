// CLAVIER.H : les événements du jeu.
// Reconstitution écrite pour Bac2017 d'après
// le TP Tetris pour Turbo C++ 3.0.

#ifndef CLAVIER_H
#define CLAVIER_H

// Ce qui peut arriver : une touche, ou la
// fin du délai.
typedef enum
{
  EVT_TIMEOUT,
  EVT_TOUCHE_JEU,
  EVT_TOUCHE_GAUCHE,
  EVT_TOUCHE_DROITE,
  EVT_TOUCHE_TOURNE,
  EVT_TOUCHE_DESCEND,
  EVT_TOUCHE_PAUSE,
  EVT_TOUCHE_APERCU,
  EVT_TOUCHE_SCORE,
  EVT_TOUCHE_QUITTE,
  EVT_TOUCHE_TOMBE
} TetrisEvent;

TetrisEvent AttendEvenement(int Delai);

// En plus du TP.
long Maintenant();
int LitLettre();

#endif
