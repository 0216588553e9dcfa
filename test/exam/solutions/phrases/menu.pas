{ A menu, and names of files that are asked for. }
program phrases;
uses crt;
var f, g: text; choix: char; nom: string; lignes, mots: integer;

function sans_espaces(s: string): string;
begin
  if s[1] = ' ' then sans_espaces := sans_espaces(copy(s, 2, 255))
  else if s[length(s)] = ' ' then sans_espaces := sans_espaces(copy(s, 1, length(s) - 1))
  else if pos('  ', s) > 0 then begin delete(s, pos('  ', s), 1); sans_espaces := sans_espaces(s) end
  else sans_espaces := s;
end;

procedure saisir;
var n: integer; s: string;
begin
  write('Nom du fichier : '); readln(nom);
  assign(f, nom); rewrite(f);
  write('Combien ? '); readln(n);
  while n > 0 do begin readln(s); writeln(f, s); dec(n) end;
  close(f);
end;

procedure corriger;
var s: string; i: integer;
begin
  write('Nom du fichier corrigé : '); readln(nom);
  assign(g, nom); rewrite(g); reset(f);
  lignes := 0; mots := 0;
  while not eof(f) do
  begin
    readln(f, s); s := sans_espaces(s);
    if s[length(s)] <> '.' then s := s + '.';
    writeln(g, s);
    inc(lignes); inc(mots);
    for i := 1 to length(s) do inc(mots, ord(s[i] = ' '));
  end;
  close(f); close(g);
end;

begin
  repeat
    writeln('1 Saisir, 2 Corriger, 3 Bilan, 4 Quitter');
    choix := readkey;
    case choix of
      '1': saisir;
      '2': corriger;
      '3': writeln(lignes, ' phrases, ', mots, ' mots, ', mots / lignes:0:2, ' par phrase');
    end;
  until choix = '4';
end.
