// Stands in for Turbo C's library, with a screen in memory and a clock that a script moves.
//
// The script is on standard input, one step a line: `k 2 0 75` queues two key codes, and `w 300`
// lets 300 ms pass. Each time the program has done with a step, the screen goes to standard output
// on one line, with a letter from A to P for the colour of each full block.

#ifndef CONIO_H
#define CONIO_H

#include <deque>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { BLACK, LIGHTGRAY = 7, LIGHTBLUE = 9, LIGHTGREEN, LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE };
enum { LASTMODE = -1, C80 = 3 };
enum { _NOCURSOR = 0, _NORMALCURSOR = 2 };

namespace turbo {
inline char screen[25][80];
inline int x, y, colour;
inline std::deque<int> keys;
inline long now, wait;
inline unsigned state = 1;

/** Moves the clock by a tick, or else takes the script's next step. */
inline void advance() {
  if (wait > 0) {
    wait -= 10;
    now += 10;
    return;
  }
  fwrite(screen, 1, sizeof screen, stdout);
  putchar('\n');
  char kind;
  int count, code;
  if (scanf(" %c %d", &kind, &count) != 2) exit(3);
  if (kind == 'w') wait = count;
  else while (count-- > 0 && scanf("%d", &code) == 1) keys.push_back(code);
}

inline int rand() {
  state = state * 0x015A4E35 + 1;
  return (state >> 16) & 0x7FFF;
}
}

#define rand turbo::rand
#define clock() turbo::now
#undef CLK_TCK
#define CLK_TCK 1000.0

inline void randomize() { turbo::state = atoi(getenv("SEED")); }

// One look at an empty buffer is not waiting yet: the program may only be flushing it.
inline int kbhit() {
  static bool wasEmpty = false;
  if (turbo::keys.empty() && wasEmpty) turbo::advance();
  wasEmpty = turbo::keys.empty();
  return !turbo::keys.empty();
}

inline int getch() {
  while (!kbhit()) {}
  int code = turbo::keys.front();
  turbo::keys.pop_front();
  return code;
}

inline void ungetch(int code) { turbo::keys.push_front(code); }

inline void gotoxy(int x, int y) { turbo::x = x - 1, turbo::y = y - 1; }
inline void clrscr() { memset(turbo::screen, ' ', sizeof turbo::screen), gotoxy(1, 1); }
inline void clreol() { memset(&turbo::screen[turbo::y][turbo::x], ' ', 80 - turbo::x); }
inline void textmode(int) {}
inline void _setcursortype(int) {}
inline void textbackground(int) {}
inline void textattr(int attr) { turbo::colour = attr & 15; }

inline void putch(int code) {
  if (turbo::x < 0 || turbo::x >= 80 || turbo::y < 0 || turbo::y >= 25) abort();
  turbo::screen[turbo::y][turbo::x++] = code == 219 ? 'A' + turbo::colour : code < 0 ? '?' : code;
}

inline void cputs(const char *text) {
  while (*text) putch(*text++);
}

template <typename... Args> void cprintf(const char *format, Args... args) {
  char text[200];
  snprintf(text, sizeof text, format, args...);
  cputs(text);
}

inline char *cgets(char *buffer) {
  int length = 0;
  for (int code; (code = getch()) != '\r';)
    if (length < buffer[0] - 1) putch(buffer[2 + length++] = code);
  buffer[1] = length;
  buffer[2 + length] = '\0';
  return buffer + 2;
}

#endif
