/** The 1-9 grid: the shortest walk that steps on the digits in order. */
@NullMarked
package dev.statespace.puzzles.digitgrid;

import org.jspecify.annotations.NullMarked;
