/** Runs an algorithm under its limits, checks what it found and builds the result. */
@NullMarked
package dev.statespace.internal.engine;

import org.jspecify.annotations.NullMarked;
