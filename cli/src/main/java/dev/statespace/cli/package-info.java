/** The program: it finds the command, runs it, and turns failures into messages and exit codes. */
@NullMarked
package dev.statespace.cli;

import org.jspecify.annotations.NullMarked;
