/**
 * What has a name: puzzles, heuristics and their options, and the {@link
 * dev.statespace.plugin.Catalog} that finds them and the strategies.
 */
@NullMarked
package dev.statespace.plugin;

import org.jspecify.annotations.NullMarked;
