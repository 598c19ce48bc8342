/** Knights in FEN: sorting 24 knights on a 5 x 5 board through its one empty square. */
@NullMarked
package dev.statespace.puzzles.knights;

import org.jspecify.annotations.NullMarked;
