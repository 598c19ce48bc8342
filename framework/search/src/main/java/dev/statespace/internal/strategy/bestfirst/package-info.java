/** A* and its relatives, which all grow a tree from an open list. */
@NullMarked
package dev.statespace.internal.strategy.bestfirst;

import org.jspecify.annotations.NullMarked;
