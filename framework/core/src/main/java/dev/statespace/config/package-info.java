/** Choosing a strategy and its limits from outside the code: a TOML file, and a Guice module. */
@NullMarked
package dev.statespace.config;

import org.jspecify.annotations.NullMarked;
