// AFFICHE.CPP : le jeu sur un écran texte.
// Reconstitution écrite pour Bac2017 d'après
// le TP Tetris pour Turbo C++ 3.0.

#include <conio.h>
#include <string.h>
#include "AFFICHE.H"
#include "SCORE.H"

// Le coin du puits, centré sur 80 x 25.
static const int cs_X = 31;
static const int cs_Y = 3;

// Dans l'ordre de TetrisValeur.
static const int cs_aCouleurs[] =
{
  LIGHTBLUE, LIGHTRED, LIGHTGREEN, LIGHTCYAN,
  LIGHTGRAY, LIGHTMAGENTA, YELLOW, BLACK
};

// L'aperçu de chaque pièce, sur deux lignes.
static const char *cs_aApercus[][2] =
{
  { " ## ", " ## " }, { "    ", "####" },
  { "  # ", " ###" }, { "  ##", " ## " },
  { " ## ", "  ##" }, { " #  ", " ###" },
  { "   #", " ###" }, { "    ", "    " }
};

// Le dernier message, pour le redessiner.
static const char *s_Message = "";

// Dessine une case : deux pavés pleins (le
// caractère 219) font à peu près un carré.
static void AfficheCase(int x, int y,
                        TetrisValeur valeur)
{
  gotoxy(x, y);
  textattr(cs_aCouleurs[valeur]);
  putch(219);
  putch(219);
}

// Passe en 80 x 25, sans curseur.
void AfficheInitialise()
{
  textmode(C80);
  _setcursortype(_NOCURSOR);
  clrscr();
}

// Rend l'écran comme on l'a trouvé.
void AfficheRestaure()
{
  textmode(LASTMODE);
  _setcursortype(_NORMALCURSOR);
  clrscr();
}

// Écrit le score et le niveau à gauche, et
// dessine l'aperçu à droite.
void AfficheInfos(int Score, int Niveau,
  TetrisValeur ProchainePiece)
{
  textattr(WHITE);
  gotoxy(4, 9);
  cprintf(" Score  : %-5d", Score);
  gotoxy(4, 10);
  cprintf(" Niveau : %-5d", Niveau);
  for (int l = 0; l < 2; l++)
    for (int c = 0; c < 4; c++)
    {
      char dessin =
        cs_aApercus[ProchainePiece][l][c];
      AfficheCase(62 + 2 * c, 4 + l,
        dessin == '#' ? ProchainePiece
                      : TETRIS_RIEN);
    }
}

// Redessine une case du puits. Sa couleur
// est demandée au jeu.
void AfficheMorceauPiece(int Ligne,
                         int Colonne)
{
  AfficheCase(cs_X + 2 * Colonne,
    cs_Y + Ligne, Couleur(Ligne, Colonne));
}

// Redessine les 200 cases du puits.
void AfficheTetris()
{
  for (int l = 0; l < cs_Lignes; l++)
    for (int c = 0; c < cs_Colonnes; c++)
      AfficheMorceauPiece(l, c);
}

// Redessine tout, sur le fond du niveau.
void AfficheTout()
{
  textbackground(1 + Niveau() % 7);
  clrscr();
  textattr(LIGHTGRAY);
  gotoxy(1, 25);
  cputs(" Flèches  Espace  J jouer  P pause"
        "  A/V aperçu  S scores  Q quitter");
  clreol();
  AfficheTetris();
  AfficheInfos(Score(), Niveau(),
               ProchainePiece());
  AfficheMessage(s_Message);
}

// Écrit les dix meilleurs par-dessus le jeu.
void AfficheMeilleursScores()
{
  SCORE aScores[10];
  MeilleursScores(aScores);
  textattr(WHITE);
  gotoxy(26, 7);
  cprintf(" %-29s", "Meilleurs scores");
  for (int i = 0;
       i < 10 && aScores[i].score != 0; i++)
  {
    gotoxy(26, 8 + i);
    cprintf(" %2d. %-18s %5d ", i + 1,
      aScores[i].nom, aScores[i].score);
  }
}

// Remplace le message à gauche du puits.
void AfficheMessage(const char *texte)
{
  s_Message = texte;
  textattr(YELLOW);
  gotoxy(4, 20);
  cprintf(" %-22s", texte);
}

// Lit un nom de 18 caractères au plus. cgets
// veut la place disponible dans saisie[0].
void DemandeNom(char nom[20])
{
  char saisie[22];
  saisie[0] = 19;
  textattr(WHITE);
  gotoxy(25, 12);
  cputs(" Votre nom : ");
  _setcursortype(_NORMALCURSOR);
  char *debut = cgets(saisie);
  while (*debut == ' ')
    debut++;
  strcpy(nom, debut);
  _setcursortype(_NOCURSOR);
  if (nom[0] == '\0')
    strcpy(nom, "Anonyme");
  AfficheTout();
}
