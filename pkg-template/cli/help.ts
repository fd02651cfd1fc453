export const HELP = `Shortest solutions to Unblock Me, Rush Hour and Klotski boards and to Mora Jai boxes.

Usage: unblock-me-solver COMMAND [FLAGS]

  solve FILE | - | PUZZLE        Draw a board or a box, and list a shortest solution
  batch [FILE]                   Solve one puzzle a line; write one JSON line for each, in order
  generate [sliding | mora-jai]  Make a new puzzle
  analyze FILE | - | PUZZLE      A board's positions and the hardest; a box's best and fatal presses

Examples:
  unblock-me-solver solve board.txt --svg solution.svg
  unblock-me-solver solve screenshot.png
  unblock-me-solver solve ..BB.C/.....C/AADE../..DE../FFGG../....HH
  unblock-me-solver solve BAAC/BAAC/DEEF/DGHF/I..J --bidirectional --goal 1,3 --metric moves
  unblock-me-solver solve "grey green red / violet white violet / black white blue" --corners red
  unblock-me-solver batch --jobs 4 < puzzles.txt > results.jsonl
  unblock-me-solver generate --seed 7 --min-length 15 | unblock-me-solver solve -

A board is a grid with a label for each block, "." for an empty cell and "#" for a wall; a row
of Fogleman's database; a car,orientation,col,row,length table; or JSON. A box is nine colours
and a "corners:" line, or JSON. A FILE may also be a PNG or JPEG screenshot of Unblock Me.

The puzzle (solve, batch, analyze):
  --target LABEL       The block to free. Default: X, A or 1
  --goal X,Y           Where its top-left cell must end up, from 0. Default: the edge ahead
  --bidirectional      Every block moves on both axes, as in Klotski
  --corners COLOURS    One colour or realm, or four: top-left, top-right, bottom-left, bottom-right

The search (solve, batch, analyze):
  --metric NAME        What counts as one: slides (default), steps or moves
  --max-states N       Stop past this many positions
  --max-memory-mb N    Stop before this much memory. Default: 2048
  --timeout-ms N       Stop after this long
  --jobs N             batch: the number of threads. Default: 1

New puzzles (generate):
  --seed TEXT          The same seed and flags always give the same puzzle
  --min-length N, --max-length N
  --width N, --height N, --walls N         For a board
  --colors A,B,C, --corners COLOURS        For a box

Output:
  --json               Print the result as one line of JSON
  --svg FILE           solve: also write the animated solution
  -h, --help, -v, --version

Exit status: 0 solved, 1 no solution, 2 bad input or usage, 3 limit reached.`;
