{ ReadKey, a title page, colours, and a mask that is drawn once and then touched up in place. }
program jeu;
uses crt;
var mot, masque: string; touche: char;

function Verif(m: string): boolean;
var i, lettres: integer;
begin
  lettres := 0;
  for i := 1 to length(m) do if m[i] in ['A'..'Z', 'a'..'z'] then inc(lettres);
  Verif := (lettres = length(m)) and (lettres >= 5) and (lettres <= 20);
end;

function Masquer(m: string): string;
begin
  fillchar(m[2], length(m) - 2, '-');
  Masquer := m;
end;

procedure Deviner(mot: string; var masque: string);
var i, reste: integer; c: char;
begin
  for i := 1 to length(mot) do begin gotoxy(18 + 2 * i, 8); write(masque[i]) end;
  reste := length(mot);
  repeat
    gotoxy(20, 12); write('Essais : ', reste:2);
    gotoxy(20, 14); write('Appuyez sur une touche');
    repeat c := upcase(readkey) until c in ['A'..'Z'];
    for i := 2 to length(mot) - 1 do
      if upcase(mot[i]) = c then
      begin
        masque[i] := mot[i];
        gotoxy(18 + 2 * i, 8); textcolor(yellow); write(mot[i]); normvideo;
      end;
    sound(440); delay(200); nosound;
    dec(reste);
  until (reste = 0) or (masque = mot);
  gotoxy(20, 18);
  if masque = mot then write('Bravo, vous avez gagné') else write('Désolé, vous avez perdu');
end;

begin
  clrscr;
  gotoxy(20, 5); write('--- LE PENDU : pour gagner, ne soyez pas perdu ---');
  touche := readkey;
  repeat clrscr; write('Votre mot : '); readln(mot) until Verif(mot);
  clrscr;
  masque := Masquer(mot);
  Deviner(mot, masque);
  repeat until keypressed;
end.
