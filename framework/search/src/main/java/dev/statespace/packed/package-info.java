/**
 * The fast forms of a problem, whose states are bits in one {@code long} or in a fixed number of
 * them. A search over these allocates nothing per state. The rules are still written once: the
 * object view is derived from the packed one.
 */
@NullMarked
package dev.statespace.packed;

import org.jspecify.annotations.NullMarked;
