/** Gives states keys that are equal exactly when the states are. No key is ever turned back. */
@NullMarked
package dev.statespace.internal.keys;

import org.jspecify.annotations.NullMarked;
