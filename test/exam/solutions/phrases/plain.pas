{ The four modules of the published solution, and the totals. }
program phrases;
uses wincrt;
var total_phrases, total_mots: integer;

function supprimer_espaces(ch: string): string;
begin
  while ch[1] = ' ' do delete(ch, 1, 1);
  while ch[length(ch)] = ' ' do delete(ch, length(ch), 1);
  while pos('  ', ch) > 0 do delete(ch, pos('  ', ch), 1);
  if ch[length(ch)] <> '.' then ch := ch + '.';
  supprimer_espaces := ch;
end;

function nbr_mots(ch: string): integer;
var i, nbr: integer;
begin
  nbr := 1;
  for i := 1 to length(ch) do if ch[i] = ' ' then nbr := nbr + 1;
  nbr_mots := nbr;
end;

procedure remplir_fichier_phrases;
var f: text; i, n: integer; phrase: string;
begin
  write('donner le nombre de phrases a ajouter: ');
  readln(n);
  assign(f, 'phrases.txt');
  rewrite(f);
  for i := 1 to n do
  begin
    write('donner une phrase: ');
    readln(phrase);
    writeln(f, phrase);
  end;
  close(f);
end;

procedure remplir_fichier_ph_cor;
var source, cible: text; ligne, propre: string;
begin
  assign(source, 'phrases.txt');
  assign(cible, 'phr_cor.txt');
  reset(source);
  rewrite(cible);
  while not eof(source) do
  begin
    readln(source, ligne);
    propre := supprimer_espaces(ligne);
    writeln(cible, '"', propre, '" et elle compte ', nbr_mots(propre), ' mots.');
    total_phrases := total_phrases + 1;
    total_mots := total_mots + nbr_mots(propre);
  end;
  close(source);
  close(cible);
  writeln('Nombre de phrases : ', total_phrases);
  writeln('Nombre de mots : ', total_mots);
  writeln('Moyenne : ', total_mots / total_phrases:0:2);
end;

begin
  remplir_fichier_phrases;
  remplir_fichier_ph_cor;
end.
