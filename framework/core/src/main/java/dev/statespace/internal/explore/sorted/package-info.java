/** Sorted, compressed streams of packed states, which serve on disk and on a cluster. */
@NullMarked
package dev.statespace.internal.explore.sorted;

import org.jspecify.annotations.NullMarked;
