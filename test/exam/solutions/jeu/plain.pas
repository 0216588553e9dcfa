{ As the statement has it: three modules, and the loop in Deviner. }
program Jeu;
uses wincrt;
var mot, masque: string;

function Verif(mot: string): boolean;
var i: integer; ok: boolean;
begin
  ok := (length(mot) >= 5) and (length(mot) <= 20);
  for i := 1 to length(mot) do
    if not (upcase(mot[i]) in ['A'..'Z']) then ok := false;
  Verif := ok;
end;

function Masquer(mot: string): string;
var k: integer;
begin
  for k := 2 to length(mot) - 1 do mot[k] := '-';
  Masquer := mot;
end;

procedure Deviner(mot, masque: string);
var j, essais: integer; c: char;
begin
  essais := length(mot);
  repeat
    writeln(masque);
    writeln('Essais restants : ', essais);
    write('Proposez une lettre : ');
    readln(c);
    for j := 2 to length(mot) - 1 do
      if upcase(mot[j]) = upcase(c) then masque[j] := mot[j];
    essais := essais - 1;
  until (masque = mot) or (essais = 0);
  if masque = mot then writeln('Bravo, vous avez gagné')
  else writeln('Désolé, vous avez perdu');
end;

begin
  repeat
    write('Saisir le mot à deviner : ');
    readln(mot);
  until Verif(mot);
  clrscr;
  masque := Masquer(mot);
  Deviner(mot, masque);
end.
