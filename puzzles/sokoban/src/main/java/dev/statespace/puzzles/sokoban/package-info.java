/** Sokoban: push every box onto a goal, in the fewest pushes or moves. */
@NullMarked
package dev.statespace.puzzles.sokoban;

import org.jspecify.annotations.NullMarked;
