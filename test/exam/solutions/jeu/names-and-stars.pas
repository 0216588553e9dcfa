{ Asks the players' names, and echoes the word as stars. }
program jeu;
uses crt;
var un, deux, mot, masque: string;

function Verif(mot: string): boolean;
var i: integer; ok: boolean;
begin
  ok := true;
  for i := 1 to length(mot) do ok := ok and (pos(upcase(mot[i]), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') > 0);
  Verif := ok and (length(mot) in [5..20]);
end;

function Secret: string;
var s: string; c: char;
begin
  s := '';
  c := readkey;
  while c <> #13 do begin s := s + c; write('*'); c := readkey end;
  writeln;
  Secret := s;
end;

function Masquer(mot: string): string;
var i: integer; s: string;
begin
  s := '';
  for i := 3 to length(mot) do s := s + '-';
  Masquer := concat(copy(mot, 1, 1), s, copy(mot, length(mot), 1));
end;

procedure Deviner(mot, masque: string);
var i, n: integer; c: char;
begin
  n := length(mot);
  while (n > 0) and (masque <> mot) do
  begin
    writeln('[', masque, ']');
    write(deux, ', vous avez encore ', n, ' essais : ');
    readln(c);
    for i := 1 to length(mot) do
      if (c = mot[i]) or (abs(ord(c) - ord(mot[i])) = 32) then masque[i] := mot[i];
    n := n - 1;
  end;
  if masque = mot then writeln('Bravo ', deux, ', vous avez gagné')
  else writeln('Désolé ', deux, ', vous avez perdu. ', un, ' a gagné.');
end;

begin
  write('Joueur 1 : '); readln(un);
  repeat write(un, ', votre mot : '); mot := Secret until Verif(mot);
  write('Joueur 2 : '); readln(deux);
  clrscr;
  masque := Masquer(mot);
  Deviner(mot, masque);
end.
