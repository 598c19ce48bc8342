/** Layers in memory: in a table, in one bit a state, or in two. */
@NullMarked
package dev.statespace.internal.explore.memory;

import org.jspecify.annotations.NullMarked;
