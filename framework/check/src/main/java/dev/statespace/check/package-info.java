/** Finds the faults in a plugin: start at {@link dev.statespace.check.Checker}. */
@NullMarked
package dev.statespace.check;

import org.jspecify.annotations.NullMarked;
