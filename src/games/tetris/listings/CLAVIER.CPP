// CLAVIER.CPP : des touches aux événements.
// Reconstitution écrite pour Bac2017 d'après
// le TP Tetris pour Turbo C++ 3.0.

#include <conio.h>
#include <ctype.h>
#include <time.h>
#include "CLAVIER.H"
#include "TETRIS.H"

// L'heure en millisecondes : clock() compte
// des tics, CLK_TCK par seconde.
long Maintenant()
{
  return (long)(clock() * 1000.0 / CLK_TCK);
}

// Attend une touche du jeu, au plus Delai
// millisecondes. Les autres sont ignorées.
TetrisEvent AttendEvenement(int Delai)
{
  long fin = Maintenant() + Delai;
  while (Maintenant() < fin)
  {
    if (!kbhit())
      continue;
    int touche = getch();
    // Une flèche vaut deux codes : 0, puis
    // son numéro.
    if (touche == 0)
      switch (getch())
      {
      case 75: return EVT_TOUCHE_GAUCHE;
      case 77: return EVT_TOUCHE_DROITE;
      case 72: return EVT_TOUCHE_TOURNE;
      case 80: return EVT_TOUCHE_DESCEND;
      }
    else
      switch (toupper(touche))
      {
      case ' ': return EVT_TOUCHE_TOMBE;
      case 'J': return EVT_TOUCHE_JEU;
      case 'P': return EVT_TOUCHE_PAUSE;
      case 'A': return EVT_TOUCHE_APERCU;
      case 'S': return EVT_TOUCHE_SCORE;
      case 27: // Échap
      case 'Q': return EVT_TOUCHE_QUITTE;
      case 'V': // montre, sans jamais cacher
        if (ProchainePiece() == TETRIS_RIEN)
          return EVT_TOUCHE_APERCU;
      }
  }
  return EVT_TIMEOUT;
}

// Attend n'importe quelle touche. Renvoie sa
// majuscule, ou 0 pour une flèche.
int LitLettre()
{
  int touche = getch();
  if (touche == 0)
    getch();
  return toupper(touche);
}
