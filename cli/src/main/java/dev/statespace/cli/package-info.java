/** The program's entry point, which {@code spark-submit} and other launchers name. */
@NullMarked
package dev.statespace.cli;

import org.jspecify.annotations.NullMarked;
