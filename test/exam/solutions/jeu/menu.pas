{ A menu, Read rather than ReadLn, a recursive Deviner, and letters shown as they were typed. }
program jeu;
uses wincrt;
var choix: integer;

function Verif(const mot: string): integer;
var i, bon: integer;
begin
  bon := ord((length(mot) >= 5) and (length(mot) <= 20));
  for i := 1 to length(mot) do if not (upcase(mot[i]) in ['A'..'Z']) then bon := 0;
  Verif := bon;
end;

procedure Masquer(var s: string);
var i: integer;
begin
  for i := 2 to length(s) - 1 do s[i] := '-';
end;

procedure Deviner(mot, masque: string; reste: integer);
var i: integer; c: char;
begin
  writeln(masque);
  if pos('-', masque) = 0 then writeln('bravo vous avez gagne')
  else if reste = 0 then writeln('desole vous avez perdu')
  else
  begin
    write(reste, ' essai(s). Lettre ? ');
    repeat read(c) until upcase(c) in ['A'..'Z'];
    for i := 2 to length(mot) - 1 do if upcase(mot[i]) = upcase(c) then masque[i] := c;
    Deviner(mot, masque, reste - 1);
  end;
end;

procedure Partie;
var mot, masque: string;
begin
  repeat write('Mot : '); read(mot); readln until Verif(mot) = 1;
  clrscr;
  masque := mot;
  Masquer(masque);
  Deviner(mot, masque, length(mot));
end;

begin
  repeat
    writeln('1. Jouer'); writeln('2. Quitter');
    readln(choix);
    if choix = 1 then Partie;
  until choix = 2;
end.
