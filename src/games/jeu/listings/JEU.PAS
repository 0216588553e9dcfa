{ JEU : le jeu du pendu, en Turbo Pascal.
  Reconstitution écrite pour Bac2017 d'après
  le sujet du bac tunisien du 25 mai 2017.
  Ce n'est pas un corrigé officiel. }

program Jeu;
uses Crt;

const
  { Chaque lettre de ACCENTS a sa majuscule
    sans accent au même rang dans BASES. }
  ACCENTS = 'àâäçéèêëîïôöùûüÿœ' +
            'ÀÂÄÇÉÈÊËÎÏÔÖÙÛÜŸŒ';
  BASES   = 'AAACEEEEIIOOUUUYŒ' +
            'AAACEEEEIIOOUUUYŒ';

var
  mot, masque : string;

{ Vrai pour une lettre, accentuée ou non. }
function EstLettre(c : char) : boolean;
begin
  EstLettre := (UpCase(c) in ['A'..'Z'])
    or (Pos(c, ACCENTS) > 0);
end;

{ La majuscule sans accent : é donne E. }
function Base(c : char) : char;
var
  rang : integer;
begin
  rang := Pos(c, ACCENTS);
  if rang > 0 then
    Base := BASES[rang]
  else
    Base := UpCase(c);
end;

{ Vrai si la lettre proposée dévoile c.
  Sans touche œ, on accepte o et e. }
function Correspond(lettre, c : char)
  : boolean;
begin
  Correspond := (Base(lettre) = Base(c))
    or ((Base(c) = 'Œ')
      and (Base(lettre) in ['O', 'E']));
end;

{ Question b : de 5 à 20 lettres, et rien
  d'autre. Un refus est expliqué. }
function Verif(mot : string) : boolean;
var
  i : integer;
begin
  { On s'arrête au premier intrus. }
  i := 1;
  while (i <= Length(mot))
    and EstLettre(mot[i]) do
    i := i + 1;
  Verif := False;
  if i <= Length(mot) then
    WriteLn(mot[i], ' n''est pas une lettre.')
  else if Length(mot) < 5 then
    WriteLn('Mot trop court.')
  else if Length(mot) > 20 then
    WriteLn('Mot trop long.')
  else
    Verif := True;
end;

{ Question c : Pascal donne P----l. }
function Masquer(mot : string) : string;
var
  masque : string;
  i : integer;
begin
  masque := mot[1];
  for i := 2 to Length(mot) - 1 do
    masque := masque + '-';
  Masquer := masque + mot[Length(mot)];
end;

{ Question d : chaque occurrence de la
  lettre prend la place de son tiret. }
function Devoiler(mot, masque : string;
                  lettre : char) : string;
var
  i : integer;
begin
  for i := 1 to Length(mot) do
    if Correspond(lettre, mot[i]) then
      masque[i] := mot[i];
  Devoiler := masque;
end;

{ Redemande tant que la réponse n'est pas
  une seule lettre : cela ne coûte rien. }
function LireLettre : char;
var
  reponse : string;
begin
  repeat
    Write('Proposez une lettre : ');
    ReadLn(reponse);
  until (Length(reponse) = 1)
    and EstLettre(reponse[1]);
  LireLettre := reponse[1];
end;

{ Questions d et e : le second joueur a
  autant d'essais que le mot a de lettres. }
procedure Deviner(mot, masque : string);
var
  essais : integer;
  lettre : char;
begin
  essais := Length(mot);
  repeat
    WriteLn(masque);
    WriteLn('Essais restants : ', essais);
    lettre := LireLettre;
    masque := Devoiler(mot, masque, lettre);
    { Juste ou fausse, elle coûte un essai. }
    essais := essais - 1;
  until (masque = mot) or (essais = 0);
  WriteLn(masque);
  { On teste le masque, pas les essais :
    on peut gagner au dernier coup. }
  if masque = mot then
    WriteLn('Bravo, vous avez gagné')
  else
  begin
    WriteLn('Désolé, vous avez perdu');
    WriteLn('Le mot était : ', mot);
  end;
end;

{ Question a : le programme principal. }
begin
  repeat
    Write('Saisir le mot à deviner : ');
    ReadLn(mot);
  until Verif(mot);
  ClrScr;
  masque := Masquer(mot);
  Deviner(mot, masque);
end.
