/** Reading settings: TOML with positions, and quantities with units. */
@NullMarked
package dev.statespace.internal.settings;

import org.jspecify.annotations.NullMarked;
