/** The built-in strategies: a class for each, and a loop for each family. */
@NullMarked
package dev.statespace.internal.strategy;

import org.jspecify.annotations.NullMarked;
