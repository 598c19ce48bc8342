/**
 * What the built-in strategies are made of, for anyone's strategy. Implement {@link
 * dev.statespace.kit.KitStrategy} and {@link dev.statespace.kit.Algorithm}. The framework
 * implements the other interfaces, and may add methods to them.
 */
@NullMarked
package dev.statespace.kit;

import org.jspecify.annotations.NullMarked;
