{ A word that the prompt gives ends the entry; the file is filled by Append. }
program phrases;
uses wincrt;
const entree = 'c:\phrases.txt'; sortie = 'c:\phr_cor.txt';
var f, g: text; ph: string; np, nm, k: integer;

procedure corriger(brute: string; var nette: string; var mots: integer);
var p: integer;
begin
  nette := ''; mots := 0; brute := brute + ' ';
  while brute <> '' do
  begin
    p := pos(' ', brute);
    if p > 1 then begin nette := nette + copy(brute, 1, p); mots := mots + 1 end;
    delete(brute, 1, p);
  end;
  delete(nette, length(nette), 1);
  if copy(nette, length(nette), 1) <> '.' then nette := nette + '.';
end;

begin
  assign(f, entree); rewrite(f); close(f);
  repeat
    write('Une phrase, ou "TERMINE" : '); readln(ph);
    if ph <> 'TERMINE' then begin append(f); writeln(f, ph); close(f) end;
  until ph = 'TERMINE';
  assign(g, sortie); rewrite(g); reset(f);
  np := 0; nm := 0;
  while not eof(f) do
  begin
    readln(f, ph); corriger(ph, ph, k); writeln(g, ph, ' (', k, ')');
    np := np + 1; nm := nm + k;
  end;
  close(f); close(g);
  writeln('moyenne=', nm / np:0:2, ' mots=', nm, ' phrases=', np);
end.
