/** Builds the tables of pattern databases, and keeps them in the cache folder. */
@NullMarked
package dev.statespace.internal.pattern;

import org.jspecify.annotations.NullMarked;
