/** The puzzles as a newcomer would write them: a record for the state, and a list of successors. */
@NullMarked
package dev.statespace.benchmarks.records;

import org.jspecify.annotations.NullMarked;
