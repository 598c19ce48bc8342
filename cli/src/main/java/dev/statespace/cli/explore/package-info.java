/** What the explore command does once its options are read. */
@NullMarked
package dev.statespace.cli.explore;

import org.jspecify.annotations.NullMarked;
