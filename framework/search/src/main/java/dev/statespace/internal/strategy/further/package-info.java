/** Strategies that are written on public types alone, as any plugin's are, and found by name. */
@NullMarked
package dev.statespace.internal.strategy.further;

import org.jspecify.annotations.NullMarked;
