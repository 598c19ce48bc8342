/** The travelling salesman with time windows. */
@NullMarked
package dev.statespace.puzzles.tsptw;

import org.jspecify.annotations.NullMarked;
