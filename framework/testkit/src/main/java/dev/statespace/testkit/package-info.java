/** JUnit 5 tests for a puzzle, a problem or a strategy, in three lines. */
@NullMarked
package dev.statespace.testkit;

import org.jspecify.annotations.NullMarked;
