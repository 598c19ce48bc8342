/** One class a command, with its options and its help. */
@NullMarked
package dev.statespace.cli.command;

import org.jspecify.annotations.NullMarked;
