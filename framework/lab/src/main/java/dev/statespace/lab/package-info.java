/**
 * Compares strategies across puzzles. Describe an {@link dev.statespace.lab.Experiment}, run it as
 * a {@link dev.statespace.lab.Comparison}, and read the {@link dev.statespace.lab.Report}.
 */
@NullMarked
package dev.statespace.lab;

import org.jspecify.annotations.NullMarked;
