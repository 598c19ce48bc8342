/** Start here: the maze as a plugin in one file. */
@NullMarked
package dev.statespace.puzzles.maze.example;

import org.jspecify.annotations.NullMarked;
