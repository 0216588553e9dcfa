// SCORE.CPP : le fichier des scores.
// Reconstitution écrite pour Bac2017 d'après
// le TP Tetris pour Turbo C++ 3.0.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "SCORE.H"

// Du meilleur au moins bon. Une place libre
// a un score de 0.
static SCORE s_aScores[10];

// Range un score sous ceux qui l'égalent, en
// décalant les plus petits vers la fin.
static void Insere(SCORE score)
{
  int position = 0;
  while (position < 10 && score.score
         <= s_aScores[position].score)
    position++;
  if (position == 10)
    return;
  for (int i = 9; i > position; i--)
    s_aScores[i] = s_aScores[i - 1];
  s_aScores[position] = score;
}

// Écrit une ligne par place occupée.
// Renvoie 0 si le fichier ne s'ouvre pas.
static int EcritFichierDeScore()
{
  FILE *fichier = fopen("SCORES.TXT", "w");
  if (fichier == NULL)
    return 0;
  for (int i = 0;
       i < 10 && s_aScores[i].score != 0; i++)
    fprintf(fichier, "%5d %s\n",
      s_aScores[i].score, s_aScores[i].nom);
  fclose(fichier);
  return 1;
}

// Remplit s_aScores, même si le fichier a été
// retouché à la main. Renvoie 0 s'il manque.
static int LitFichierDeScore()
{
  char ligne[256];
  memset(s_aScores, 0, sizeof s_aScores);
  FILE *fichier = fopen("SCORES.TXT", "r");
  if (fichier == NULL)
    fichier = fopen("score.txt", "r");
  if (fichier == NULL)
    return 0;
  while (fgets(ligne, sizeof ligne, fichier))
  {
    SCORE score;
    score.score = atoi(ligne);
    // Le nom vient après le nombre.
    char *nom = ligne + strspn(ligne, " ");
    nom += strspn(nom, "0123456789");
    nom += strspn(nom, " ");
    nom[strcspn(nom, "\r\n")] = '\0';
    strncpy(score.nom, nom, 18);
    score.nom[18] = '\0';
    Insere(score);
  }
  fclose(fichier);
  return 1;
}

// Renvoie 1 si ce score bat l'un des dix.
// Un score de 0 ne bat personne.
int BonScore(int score)
{
  LitFichierDeScore();
  for (int i = 0; i < 10; i++)
    if (score > s_aScores[i].score)
      return 1;
  return 0;
}

// Donne une copie des scores : des zéros si
// le fichier n'a pas pu être lu.
void MeilleursScores(SCORE aScores[10])
{
  LitFichierDeScore();
  for (int i = 0; i < 10; i++)
    aScores[i] = s_aScores[i];
}

// Relit, insère, récrit.
void AjouteScore(SCORE score)
{
  LitFichierDeScore();
  Insere(score);
  EcritFichierDeScore();
}
