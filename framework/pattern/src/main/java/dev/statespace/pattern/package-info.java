/**
 * Heuristics from tables: a {@link dev.statespace.pattern.PatternDatabase} holds the exact costs of
 * a simpler problem, and {@link dev.statespace.pattern.Heuristics} combines several.
 */
@NullMarked
package dev.statespace.pattern;

import org.jspecify.annotations.NullMarked;
