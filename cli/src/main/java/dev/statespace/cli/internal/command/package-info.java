/** One class a command, with its options and its help. */
@NullMarked
package dev.statespace.cli.internal.command;

import org.jspecify.annotations.NullMarked;
