/** Reads settings as people write them, in flags and in TOML files. Not API. */
@NullMarked
package dev.statespace.internal.config;

import org.jspecify.annotations.NullMarked;
