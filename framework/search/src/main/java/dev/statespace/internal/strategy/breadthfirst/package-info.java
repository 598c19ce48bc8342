/** Searches that go layer by layer, and so find the fewest moves. */
@NullMarked
package dev.statespace.internal.strategy.breadthfirst;

import org.jspecify.annotations.NullMarked;
