/** What every way of keeping layers shares: their interface, and sorted streams of states. */
@NullMarked
package dev.statespace.internal.explore.layers;

import org.jspecify.annotations.NullMarked;
