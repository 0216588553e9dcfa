{ No parameter at all, and a length that one module leaves for the others. }
uses crt;
var mot, masque: string; bon: boolean; i, n, reste: integer; c: char;

procedure verif;
begin
  n := length(mot);
  bon := (n > 4) and (n < 21);
  for i := 1 to n do bon := bon and (upcase(mot[i]) >= 'A') and (upcase(mot[i]) <= 'Z');
end;

procedure masquer;
begin
  masque := mot;
  for i := 2 to n - 1 do masque[i] := '-';
end;

procedure deviner;
begin
  write(masque, '  (', reste, ') > ');
  readln(c);
  for i := 1 to n do if upcase(c) = upcase(mot[i]) then masque[i] := mot[i];
  dec(reste);
end;

begin
  repeat write('> '); readln(mot); verif until bon;
  clrscr;
  masquer;
  reste := n;
  while (reste > 0) and (pos('-', masque) > 0) do deviner;
  if pos('-', masque) = 0 then writeln('Gagné !') else writeln('Perdu ! C''était ', mot);
end.
