/** Rush Hour: slide cars along their lanes until the red one reaches the exit. */
@NullMarked
package dev.statespace.puzzles.rushhour;

import org.jspecify.annotations.NullMarked;
