{ No module: an empty line ends the entry, and the file is copied character by character. }
uses crt;
var f, g: text; s: string; c, dernier: char; blanc: boolean; phrases, mots: longint;
begin
  clrscr;
  assign(f, 'c:\bac\phrases.txt'); rewrite(f);
  writeln('Tapez vos phrases, puis une ligne vide.');
  readln(s);
  while s <> '' do begin writeln(f, s); readln(s) end;
  close(f);
  reset(f);
  assign(g, 'c:\bac\phr_cor.txt'); rewrite(g);
  phrases := 0; mots := 0;
  while not eof(f) do
  begin
    dernier := #0; blanc := true;
    while not eoln(f) do
    begin
      read(f, c);
      if c <> ' ' then
      begin
        if blanc then begin inc(mots); if dernier <> #0 then write(g, ' ') end;
        write(g, c);
        dernier := c;
      end;
      blanc := c = ' ';
    end;
    readln(f);
    if dernier <> '.' then write(g, '.');
    writeln(g);
    inc(phrases);
  end;
  close(f); close(g);
  clrscr;
  gotoxy(10, 5); write(phrases); gotoxy(20, 5); write(mots); gotoxy(30, 5); write(mots / phrases:6:1);
  c := readkey;
end.
