package dev.statespace.puzzles.sokoban;

/** What a solution's cost counts. */
enum Measure {
  /** Only the steps that move a box. */
  PUSHES,
  /** Every step of the player. */
  MOVES
}
