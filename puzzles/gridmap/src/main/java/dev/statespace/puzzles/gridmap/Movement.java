package dev.statespace.puzzles.gridmap;

/** What counts as one move. Both kinds give the same costs. */
enum Movement {
  STEP,
  JUMP
}
