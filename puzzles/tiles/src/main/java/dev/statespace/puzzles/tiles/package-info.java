/** Sliding tiles: the 8-, 15- and 24-puzzle, and the rectangles between them. */
@NullMarked
package dev.statespace.puzzles.tiles;

import org.jspecify.annotations.NullMarked;
