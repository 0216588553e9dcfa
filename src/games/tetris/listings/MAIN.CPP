// MAIN.CPP : la boucle des événements.
// Reconstitution écrite pour Bac2017 d'après
// le TP Tetris pour Turbo C++ 3.0.

#include <conio.h>
#include <stdlib.h>
#include <time.h>
#include "AFFICHE.H"
#include "CLAVIER.H"
#include "SCORE.H"
#include "TETRIS.H"

// Où en est la partie.
enum Etat { ARRET, EN_JEU, EN_PAUSE };
static Etat s_Etat = ARRET;

// Le temps qui reste avant la descente. Si
// l'on attendait Delai() après chaque touche,
// le joueur pourrait retenir la pièce.
static int s_Reste;

// Lance une partie. Si une autre est en
// cours, demande d'abord l'accord du joueur.
static void Commence()
{
  if (s_Etat != ARRET)
  {
    AfficheMessage("Nouvelle partie ? O/N");
    int reponse = LitLettre();
    AfficheMessage(
      s_Etat == EN_PAUSE ? "Pause" : "");
    if (reponse != 'O')
      return;
  }
  randomize();
  NouvellePartie();
  NouvellePiece();
  Descend();
  s_Reste = Delai();
  s_Etat = EN_JEU;
  AfficheMessage("");
  AfficheTout();
}

// Montre les scores jusqu'à une touche. J et
// Q gardent leur sens : on les remet en file.
static void MontreScores()
{
  AfficheMeilleursScores();
  int lettre = LitLettre();
  if (lettre == 'J' || lettre == 'Q')
    ungetch(lettre);
  AfficheTout();
}

// La partie est perdue : un bon score entre
// au tableau d'honneur.
static void FinDePartie()
{
  s_Etat = ARRET;
  AfficheMessage("Partie perdue");
  if (!BonScore(Score()))
    return;
  // Les touches frappées trop tard ne sont
  // pas le nom du joueur.
  while (kbhit())
    getch();
  SCORE score;
  score.score = Score();
  DemandeNom(score.nom);
  AjouteScore(score);
  MontreScores();
}

// Attend un événement, le traite, recommence.
int main()
{
  TetrisEvent evenement;
  AfficheInitialise();
  NouvellePartie();
  AfficheMessage("J pour jouer");
  AfficheTout();
  do
  {
    int enJeu = s_Etat == EN_JEU;
    long debut = Maintenant();
    evenement =
      AttendEvenement(enJeu ? s_Reste : 1000);
    if (enJeu)
      s_Reste -= (int)(Maintenant() - debut);
    switch (evenement)
    {
    case EVT_TIMEOUT:
      if (!enJeu) break;
      if (!Descend()) FinDePartie();
      s_Reste = Delai();
      break;
    case EVT_TOUCHE_JEU:
      Commence();
      break;
    case EVT_TOUCHE_GAUCHE:
      if (enJeu) Gauche();
      break;
    case EVT_TOUCHE_DROITE:
      if (enJeu) Droite();
      break;
    case EVT_TOUCHE_TOURNE:
      if (enJeu) Tourne();
      break;
    case EVT_TOUCHE_DESCEND:
      if (enJeu && !Descend()) FinDePartie();
      break;
    case EVT_TOUCHE_TOMBE:
      if (enJeu && !Tombe()) FinDePartie();
      break;
    case EVT_TOUCHE_PAUSE:
      if (s_Etat == ARRET) break;
      s_Etat = enJeu ? EN_PAUSE : EN_JEU;
      AfficheMessage(enJeu ? "Pause" : "");
      break;
    case EVT_TOUCHE_APERCU:
      Apercu();
      break;
    case EVT_TOUCHE_SCORE:
      MontreScores();
      break;
    case EVT_TOUCHE_QUITTE:
      break;
    }
  } while (evenement != EVT_TOUCHE_QUITTE);
  AfficheRestaure();
  return 0;
}
