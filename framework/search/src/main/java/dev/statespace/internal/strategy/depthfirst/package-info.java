/** IDA* and its relatives, which all make bounded depth-first passes. */
@NullMarked
package dev.statespace.internal.strategy.depthfirst;

import org.jspecify.annotations.NullMarked;
