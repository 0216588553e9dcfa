// Stands in for dos.h. `delay` is with the rest, in conio.h.
