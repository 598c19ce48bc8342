/** What the explore command does once its options are read. */
@NullMarked
package dev.statespace.cli.internal.explore;

import org.jspecify.annotations.NullMarked;
