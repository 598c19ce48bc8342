/** The shortest path through a maze of square cells. */
@NullMarked
package dev.statespace.puzzles.maze;

import org.jspecify.annotations.NullMarked;
