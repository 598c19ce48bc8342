/** The built-in algorithms, each written once over state handles. */
@NullMarked
package dev.statespace.internal.strategy;

import org.jspecify.annotations.NullMarked;
