{ Results come back through var parameters, which stand first. }
program jeu;
uses wincrt;
type chaine = string[30];
var secret, vue: chaine; correct, trouve: boolean;

procedure Verif(var correct: boolean; s: chaine);
var i: integer;
begin
  correct := length(s) in [5..20];
  i := 1;
  while correct and (i <= length(s)) do
  begin
    correct := ord(upcase(s[i])) in [65..90];
    inc(i);
  end;
end;

procedure Masquer(var vue: chaine; s: chaine);
var i: integer;
begin
  for i := 1 to length(s) do
    if (i = 1) or (i = length(s)) then vue := vue + s[i] else vue := vue + '-';
end;

procedure Deviner(var trouve: boolean; essais: integer; vue, s: chaine);
var i: integer; r: string;
begin
  trouve := false;
  while (essais > 0) and not trouve do
  begin
    writeln('Encore ', essais, ' coups pour trouver ', vue);
    repeat readln(r) until length(r) = 1;
    for i := 1 to length(s) do if upcase(s[i]) = upcase(r[1]) then vue[i] := s[i];
    trouve := vue = s;
    essais := essais - 1;
  end;
end;

begin
  vue := '';
  repeat
    writeln('Saisir le mot a deviner :');
    readln(secret);
    Verif(correct, secret);
  until correct;
  clrscr;
  Masquer(vue, secret);
  Deviner(trouve, length(secret), vue, secret);
  if trouve then writeln(' Bravo, vous avez gagné') else writeln('Désolé, vous avez perdu ');
end.
