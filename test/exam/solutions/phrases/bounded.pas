{ Wants 5 to 20 sentences, shows both files, numbers its lines, and counts spaces rather than words. }
program correction;
uses wincrt;
var f, g: text; n, i, total: integer; t: array[1..20] of string;

function propre(s: string): string;
var i: integer; r: string;
begin
  r := '';
  for i := 1 to length(s) do
    if (s[i] <> ' ') or ((r <> '') and (r[length(r)] <> ' ')) then r := r + s[i];
  if r[length(r)] = ' ' then dec(r[0]);
  if r[length(r)] <> '.' then r := r + '.';
  propre := r;
end;

function espaces(s: string): byte;
begin
  if pos(' ', s) = 0 then espaces := 0 else espaces := 1 + espaces(copy(s, pos(' ', s) + 1, 255));
end;

begin
  repeat write('Nombre de phrases (5 à 20) : '); readln(n) until n in [5..20];
  assign(f, 'Phrases.txt'); rewrite(f);
  for i := 1 to n do begin write('Phrase n° ', i, ' : '); readln(t[i]); writeln(f, t[i]) end;
  reset(f);
  assign(g, 'Phr_Cor.txt'); rewrite(g);
  writeln(g, 'Phrases corrigées');
  total := 0;
  for i := 1 to n do
  begin
    readln(f, t[i]);
    writeln('Avant : ', t[i]);
    writeln('Après : ', propre(t[i]));
    writeln(g, i:2, ') ', propre(t[i]));
    total := total + espaces(propre(t[i])) + 1;
  end;
  close(g); close(f);
  writeln('Il y a ', n, ' phrases et ', total, ' mots ; moyenne = ', total / n:5:3, '.');
end.
