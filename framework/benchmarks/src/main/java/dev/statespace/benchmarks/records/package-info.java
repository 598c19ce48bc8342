/** Puzzles on plain records, in the forms that no bundled puzzle has. */
@NullMarked
package dev.statespace.benchmarks.records;

import org.jspecify.annotations.NullMarked;
