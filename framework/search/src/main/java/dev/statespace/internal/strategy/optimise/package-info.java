/** The searches that take costs of either sign, and so can maximise rewards. */
@NullMarked
package dev.statespace.internal.strategy.optimise;

import org.jspecify.annotations.NullMarked;
