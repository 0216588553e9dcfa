{ PHRASES : le correcteur de phrases, en
  Turbo Pascal. Reconstitution écrite pour
  Bac2017 d'après le sujet du bac 2008.
  Ce n'est pas un corrigé officiel. }

program Phrases;

var
  total_phrases, total_mots : longint;

{ Un seul espace entre deux mots, aucun aux
  deux bouts, et un point final. Une ligne
  blanche donne la chaîne vide. }
function supprimer_espaces(ch : string)
  : string;
var
  i : integer;
begin
  { Tabulation et espace insécable. }
  for i := 1 to Length(ch) do
    if ch[i] in [#9, #255] then
      ch[i] := ' ';
  while Copy(ch, 1, 1) = ' ' do
    Delete(ch, 1, 1);
  while Copy(ch, Length(ch), 1) = ' ' do
    Delete(ch, Length(ch), 1);
  { On cherche deux espaces, on en ôte un. }
  while Pos('  ', ch) > 0 do
    Delete(ch, Pos('  ', ch), 1);
  if (ch <> '') and (ch[Length(ch)] <> '.')
  then
    ch := ch + '.';
  supprimer_espaces := ch;
end;

{ Dans une phrase corrigée, un mot finit à
  chaque espace, et le dernier avec elle. }
function nbr_mots(ch : string) : integer;
var
  nbr, i : integer;
begin
  nbr := 0;
  for i := 1 to Length(ch) do
    if (ch[i] = ' ') or (i = Length(ch)) then
      nbr := nbr + 1;
  nbr_mots := nbr;
end;

{ Lit une chaîne puis la convertit : lire un
  entier planterait à la moindre faute. }
function lire_nombre : integer;
var
  reponse : string;
  n : longint;
  erreur : integer;
begin
  repeat
    Write('donner le nombre de phrases ',
          'a ajouter: ');
    ReadLn(reponse);
    Val(reponse, n, erreur);
  until (erreur = 0)
    and (n >= 0) and (n <= 9999);
  lire_nombre := n;
end;

{ Écrit les phrases saisies, une par ligne.
  Avec 0, le fichier existant est gardé. }
procedure remplir_fichier_phrases;
var
  f : text;
  n, i : integer;
  phrase : string;
begin
  n := lire_nombre;
  if n > 0 then
  begin
    Assign(f, 'phrases.txt');
    Rewrite(f);
    for i := 1 to n do
    begin
      Write('donner une phrase: ');
      ReadLn(phrase);
      WriteLn(f, phrase);
    end;
    Close(f);
  end;
end;

{ Corrige phrases.txt dans phr_cor.txt, et
  compte au passage phrases et mots. }
procedure remplir_fichier_ph_cor;
var
  f_phrases, f_phr_cor : text;
  phrase, phrase_corrigee : string;
  nbr : integer;
begin
  Assign(f_phrases, 'phrases.txt');
  Reset(f_phrases);
  Assign(f_phr_cor, 'phr_cor.txt');
  Rewrite(f_phr_cor);
  while not Eof(f_phrases) do
  begin
    ReadLn(f_phrases, phrase);
    phrase_corrigee :=
      supprimer_espaces(phrase);
    if phrase_corrigee <> '' then
    begin
      nbr := nbr_mots(phrase_corrigee);
      WriteLn(f_phr_cor, '"', phrase_corrigee,
        '" et elle compte ', nbr, ' mots.');
      WriteLn('"', phrase_corrigee,
        '" et elle compte ', nbr, ' mots.');
      total_phrases := total_phrases + 1;
      total_mots := total_mots + nbr;
    end;
  end;
  Close(f_phrases);
  Close(f_phr_cor);
end;

{ Sans phrase, pas de division par zéro. }
procedure afficher_totaux;
var
  moyenne : real;
begin
  moyenne := 0;
  if total_phrases > 0 then
    moyenne := total_mots / total_phrases;
  WriteLn('Nombre de phrases : ',
          total_phrases);
  WriteLn('Nombre de mots : ', total_mots);
  WriteLn('Moyenne de mots par phrase : ',
          moyenne:0:2);
end;

{ Le programme principal. }
begin
  total_phrases := 0;
  total_mots := 0;
  remplir_fichier_phrases;
  remplir_fichier_ph_cor;
  afficher_totaux;
end.
