{ A comment and a pause after each guess, a screen redrawn each turn, and another game. }
program jeu;
uses wincrt;
var mot, masque: string; rep: char; gagnees, perdues: integer;

function verif(mot: string): boolean;
var i: integer;
begin
  verif := false;
  if (length(mot) < 5) or (length(mot) > 20) then exit;
  for i := 1 to length(mot) do if not (upcase(mot[i]) in ['A'..'Z']) then exit;
  verif := true;
end;

function masquer(mot: string): string;
var i: integer;
begin
  for i := 2 to length(mot) - 1 do begin delete(mot, i, 1); insert('-', mot, i) end;
  masquer := mot;
end;

procedure deviner(mot, masque: string);
var i, e: integer; c, pause: char; vues: set of char; bon: boolean;
begin
  vues := [];
  e := 0;
  repeat
    clrscr;
    for i := 1 to length(masque) do write(masque[i], ' ');
    writeln;
    writeln('Essai ', e + 1, ' sur ', length(mot), ' : il en reste ', length(mot) - e);
    write('Lettre : '); readln(c);
    while upcase(c) in vues do begin write('Déjà proposée ! Une autre : '); readln(c) end;
    vues := vues + [upcase(c)];
    bon := false;
    for i := 2 to length(mot) - 1 do
      if upcase(c) = upcase(mot[i]) then begin masque[i] := mot[i]; bon := true end;
    if bon then writeln('Bravo, bonne lettre') else writeln('Désolé, lettre absente');
    pause := readkey;
    e := e + 1;
  until (e = length(mot)) or (masque = mot);
  if masque = mot then begin writeln('Bravo, vous avez gagné'); inc(gagnees) end
  else begin writeln('Désolé, vous avez perdu'); inc(perdues) end;
end;

begin
  gagnees := 0; perdues := 0;
  repeat
    repeat write('Saisir le mot à deviner : '); readln(mot) until verif(mot);
    clrscr;
    masque := masquer(mot);
    deviner(mot, masque);
    writeln('Parties gagnées : ', gagnees, ', perdues : ', perdues);
    repeat write('Rejouer (O/N) ? '); readln(rep) until upcase(rep) in ['O', 'N'];
  until upcase(rep) = 'N';
  writeln('Au revoir');
end.
