/** Brings every kind of problem to the one form that the algorithms use: states as longs. */
@NullMarked
package dev.statespace.internal.space;

import org.jspecify.annotations.NullMarked;
