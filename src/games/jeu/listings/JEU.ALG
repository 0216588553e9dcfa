{ JEU : le jeu du pendu, dans la notation
  du bac de 2017 (indices à partir de 1).
  Reconstitution écrite pour Bac2017 d'après
  le sujet du bac tunisien du 25 mai 2017.
  Ce n'est pas un corrigé officiel. }

{ Question a : le programme principal. }
0) Début Jeu
1) Répéter
     Ecrire ("Saisir le mot à deviner :")
     Lire (mot)
   Jusqu'à (FN Verif (mot))
2) Efface_ecran ( )
3) masque ← FN Masquer (mot)
4) PROC Deviner (mot, masque)
5) Fin Jeu

Tableau des objets globaux
┌──────────┬───────────┬───────────────────┐
│Objet     │Type/Nature│Rôle               │
├──────────┼───────────┼───────────────────┤
│mot       │chaîne     │à deviner          │
│masque    │chaîne     │ce qu'on en voit   │
│ACCENTS   │constante  │"àâä…çéè…œÀ…Œ"     │
│BASES     │constante  │"AAA…CEE…ŒA…Œ"     │
│Verif     │fonction   │contrôle le mot    │
│Masquer   │fonction   │cache le mot       │
│Deviner   │procédure  │mène la partie     │
│Devoiler  │fonction   │place une lettre   │
│LireLettre│fonction   │saisit une lettre  │
│EstLettre │fonction   │teste un caractère │
│Base      │fonction   │ôte accent et casse│
│Correspond│fonction   │compare 2 lettres  │
└──────────┴───────────┴───────────────────┘

{ Question b : de 5 à 20 lettres, et rien
  d'autre. Un refus est expliqué. }
0) DEF FN Verif (mot : chaîne) : booléen
1) i ← 1
   Tant que (i ≤ Long (mot))
     ET (FN EstLettre (mot[i])) Faire
     i ← i + 1
   FinTantQue
2) valide ← Faux
   Si i ≤ Long (mot) Alors
     Ecrire (mot[i], " n'est pas une lettre.")
   Sinon Si Long (mot) < 5 Alors
     Ecrire ("Mot trop court.")
   Sinon Si Long (mot) > 20 Alors
     Ecrire ("Mot trop long.")
   Sinon
     valide ← Vrai
   FinSi
3) Verif ← valide
4) Fin Verif

Tableau des objets locaux
┌──────┬───────────┬──────────────────────┐
│Objet │Type/Nature│Rôle                  │
├──────┼───────────┼──────────────────────┤
│i     │entier     │rang du premier intrus│
│valide│booléen    │le verdict            │
└──────┴───────────┴──────────────────────┘

{ Question c : Pascal donne P----l. }
0) DEF FN Masquer (mot : chaîne) : chaîne
1) masque ← mot[1]
   Pour i de 2 à Long (mot) - 1 Faire
     masque ← masque + "-"
   FinPour
2) Masquer ← masque + mot[Long (mot)]
3) Fin Masquer

Tableau des objets locaux
┌──────┬───────────┬─────────────────────┐
│Objet │Type/Nature│Rôle                 │
├──────┼───────────┼─────────────────────┤
│masque│chaîne     │le masque en chantier│
│i     │entier     │compteur             │
└──────┴───────────┴─────────────────────┘

{ Questions d et e : le second joueur a
  autant d'essais que le mot a de lettres. }
0) DEF PROC Deviner (mot, masque : chaîne)
1) essais ← Long (mot)
2) Répéter
     Ecrire (masque)
     Ecrire ("Essais restants : ", essais)
     lettre ← FN LireLettre ( )
     masque ← FN Devoiler (mot, masque,
                           lettre)
     essais ← essais - 1
   Jusqu'à (masque = mot) OU (essais = 0)
3) Ecrire (masque)
   Si masque = mot Alors
     Ecrire ("Bravo, vous avez gagné")
   Sinon
     Ecrire ("Désolé, vous avez perdu")
     Ecrire ("Le mot était : ", mot)
   FinSi
4) Fin Deviner

Tableau des objets locaux
┌──────┬───────────┬──────────────────┐
│Objet │Type/Nature│Rôle              │
├──────┼───────────┼──────────────────┤
│essais│entier     │essais restants   │
│lettre│caractère  │la lettre proposée│
└──────┴───────────┴──────────────────┘

{ Question d : chaque occurrence de la
  lettre prend la place de son tiret. }
0) DEF FN Devoiler (mot, masque : chaîne ;
     lettre : caractère) : chaîne
1) Pour i de 1 à Long (mot) Faire
     Si FN Correspond (lettre, mot[i]) Alors
       masque[i] ← mot[i]
     FinSi
   FinPour
2) Devoiler ← masque
3) Fin Devoiler

Tableau des objets locaux
┌─────┬───────────┬────────┐
│Objet│Type/Nature│Rôle    │
├─────┼───────────┼────────┤
│i    │entier     │compteur│
└─────┴───────────┴────────┘

{ Redemande tant que la réponse n'est pas
  une seule lettre : cela ne coûte rien. }
0) DEF FN LireLettre ( ) : caractère
1) Répéter
     Ecrire ("Proposez une lettre : ")
     Lire (reponse)
   Jusqu'à (Long (reponse) = 1)
     ET (FN EstLettre (reponse[1]))
2) LireLettre ← reponse[1]
3) Fin LireLettre

Tableau des objets locaux
┌───────┬───────────┬─────────────────┐
│Objet  │Type/Nature│Rôle             │
├───────┼───────────┼─────────────────┤
│reponse│chaîne     │ce qui a été tapé│
└───────┴───────────┴─────────────────┘

{ Vrai pour une lettre, accentuée ou non. }
0) DEF FN EstLettre (c : caractère) : booléen
1) EstLettre ← (Majus (c) Dans ["A".."Z"])
     OU (Pos (c, ACCENTS) > 0)
2) Fin EstLettre

{ La majuscule sans accent : é donne E. }
0) DEF FN Base (c : caractère) : caractère
1) rang ← Pos (c, ACCENTS)
2) Si rang > 0 Alors
     Base ← BASES[rang]
   Sinon
     Base ← Majus (c)
   FinSi
3) Fin Base

Tableau des objets locaux
┌─────┬───────────┬──────────────────┐
│Objet│Type/Nature│Rôle              │
├─────┼───────────┼──────────────────┤
│rang │entier     │place dans ACCENTS│
└─────┴───────────┴──────────────────┘

{ Vrai si la lettre proposée dévoile c.
  Sans touche œ, on accepte o et e. }
0) DEF FN Correspond (lettre, c : caractère)
     : booléen
1) Correspond ←
     (FN Base (lettre) = FN Base (c))
     OU ((FN Base (c) = "Œ")
       ET (FN Base (lettre) Dans ["O", "E"]))
2) Fin Correspond
