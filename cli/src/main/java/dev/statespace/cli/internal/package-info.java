/** The program: it finds the command, runs it, and turns failures into messages and exit codes. */
@NullMarked
package dev.statespace.cli.internal;

import org.jspecify.annotations.NullMarked;
