{ The word goes into capitals first; the letter is read outside Deviner, which is a function. }
program jeu;
uses wincrt;
var mot, masque: string; lettre: char; essais: integer;

procedure Saisie(var mot: string);
var i: integer;

  function Verif(mot: string; mini, maxi: integer): boolean;
  var i: integer;
  begin
    i := 1;
    while (i <= length(mot)) and (mot[i] in ['A'..'Z']) do i := i + 1;
    Verif := (i > length(mot)) and (length(mot) >= mini) and (length(mot) <= maxi);
  end;

begin
  repeat
    write('Saisir le mot à deviner : ');
    readln(mot);
    for i := 1 to length(mot) do mot[i] := upcase(mot[i]);
  until Verif(mot, 5, 20);
end;

function FN_Masquer(mot: string; n: integer): string;
var i: integer;
begin
  for i := n - 1 downto 2 do mot[i] := '-';
  FN_Masquer := mot;
end;

function Deviner(lettre: char; masque, mot: string): string;
var i: integer;
begin
  for i := 1 to length(mot) do if mot[i] = upcase(lettre) then masque[i] := mot[i];
  Deviner := masque;
end;

begin
  Saisie(mot);
  clrscr;
  masque := FN_Masquer(mot, length(mot));
  essais := length(mot);
  writeln(masque);
  repeat
    write('Lettre : '); readln(lettre);
    masque := Deviner(lettre, masque, mot);
    essais := pred(essais);
    writeln(masque, ' ; essais restants = ', essais);
  until (essais = 0) or (mot = masque);
  if mot <> masque then writeln('Dommage...') else writeln('Félicitations !');
end.
