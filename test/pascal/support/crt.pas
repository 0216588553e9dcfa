{ Stands in for Crt and WinCrt under Free Pascal: no screen, and keys from standard input. }
unit Crt;

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12;
  LightMagenta = 13; Yellow = 14; White = 15; Blink = 128;

procedure ClrScr;
procedure ClrEol;
procedure InitWinCrt;
procedure DoneWinCrt;
procedure GotoXY(X, Y: Integer);
procedure CursorTo(X, Y: Integer);
procedure TextColor(Color: Byte);
procedure TextBackground(Color: Byte);
procedure Delay(Ms: Word);
function ReadKey: Char;
function KeyPressed: Boolean;

implementation

procedure ClrScr; begin end;
procedure ClrEol; begin end;
procedure InitWinCrt; begin end;
procedure DoneWinCrt; begin end;
procedure GotoXY(X, Y: Integer); begin end;
procedure CursorTo(X, Y: Integer); begin end;
procedure TextColor(Color: Byte); begin end;
procedure TextBackground(Color: Byte); begin end;
procedure Delay(Ms: Word); begin end;

function ReadKey: Char;
var Key: Char;
begin
  Read(Key);
  if Key in [#10, #26] then Key := #13;
  ReadKey := Key
end;

function KeyPressed: Boolean;
begin
  KeyPressed := True
end;

end.
