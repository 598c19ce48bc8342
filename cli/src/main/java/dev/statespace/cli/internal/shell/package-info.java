/** What all commands share: the terminal, common options, plugins and configuration. */
@NullMarked
package dev.statespace.cli.internal.shell;

import org.jspecify.annotations.NullMarked;
