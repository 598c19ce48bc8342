/** Draws conclusions from results: averages, contradictions and the best strategy. Not API. */
@NullMarked
package dev.statespace.lab.internal.analysis;

import org.jspecify.annotations.NullMarked;
