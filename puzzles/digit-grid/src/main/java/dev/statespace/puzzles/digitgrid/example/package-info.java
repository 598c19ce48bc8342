/** Start here: the 1-9 grid as a plugin in one file. */
@NullMarked
package dev.statespace.puzzles.digitgrid.example;

import org.jspecify.annotations.NullMarked;
