/** The 0-1 knapsack: the most profitable items that fit. */
@NullMarked
package dev.statespace.puzzles.knapsack;

import org.jspecify.annotations.NullMarked;
