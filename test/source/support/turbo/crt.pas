{ Stands in for Crt, whose real version wants a terminal. }
unit Crt;

interface

procedure ClrScr;

implementation

procedure ClrScr;
begin
  Write(#27'[H'#27'[2J'#27'[3J');
end;

end.
