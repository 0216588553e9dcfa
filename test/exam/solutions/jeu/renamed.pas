{ None of the statement's names, helpers of the same shapes, and a read before the loop. }
program hangman;
uses crt;
var w, shown: string;

function capitals(s: string): string;
var i: integer;
begin
  for i := 1 to length(s) do s[i] := upcase(s[i]);
  capitals := s;
end;

function alphabetic(s: string): boolean;
begin
  if s = '' then alphabetic := true
  else alphabetic := (upcase(s[1]) in ['A'..'Z']) and alphabetic(copy(s, 2, 255));
end;

function playable(s: string): boolean;
begin
  playable := alphabetic(s) and (length(s) >= 5) and (length(s) <= 20);
end;

function hide(s: string): string;
begin
  hide := s[1] + copy('--------------------', 1, length(s) - 2) + s[length(s)];
end;

function complete(s: string): boolean;
begin
  complete := pos('-', s) = 0;
end;

procedure play(w, shown: string);
var left, i: integer; c: char; big: string;
begin
  big := capitals(w);
  for left := length(w) downto 1 do
  begin
    writeln(shown, ', ', left, ' left');
    readln(c);
    for i := 1 to length(w) do if big[i] = upcase(c) then shown[i] := w[i];
    if complete(shown) then begin writeln('You win!'); exit end;
  end;
  writeln('You lose.');
end;

begin
  write('Word: '); readln(w);
  while not playable(w) do
  begin
    write('Again: '); readln(w);
  end;
  clrscr;
  shown := hide(w);
  play(w, shown);
end.
