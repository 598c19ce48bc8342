/** All of a problem's optimal solutions. */
@NullMarked
package dev.statespace.internal.strategy.optimal;

import org.jspecify.annotations.NullMarked;
