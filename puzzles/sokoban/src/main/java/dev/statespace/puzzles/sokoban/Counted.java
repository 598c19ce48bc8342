package dev.statespace.puzzles.sokoban;

/** What a solution's cost counts. */
enum Counted {
  /** Only the steps that move a box. */
  PUSHES,
  /** Every step of the player. */
  MOVES
}
