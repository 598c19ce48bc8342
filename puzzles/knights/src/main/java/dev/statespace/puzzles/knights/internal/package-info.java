/** The packed board, which the benchmarks' hand-written solver shares. Not API. */
@NullMarked
package dev.statespace.puzzles.knights.internal;

import org.jspecify.annotations.NullMarked;
