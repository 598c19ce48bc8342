/** Counts every reachable state, layer by layer. Begin at {@link Explorer}. */
@NullMarked
package dev.statespace.explore;

import org.jspecify.annotations.NullMarked;
