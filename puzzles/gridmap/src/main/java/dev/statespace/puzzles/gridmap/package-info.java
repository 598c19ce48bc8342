/** Shortest paths on MovingAI's grid maps, by single steps or by jump point search. */
@NullMarked
package dev.statespace.puzzles.gridmap;

import org.jspecify.annotations.NullMarked;
