package dev.statespace.check;

import dev.statespace.Heuristic;
import dev.statespace.State;

/**
 * A heuristic to check.
 *
 * @param name what findings call it, such as "the heuristic 'manhattan'"
 * @param heuristic the heuristic
 * @param <S> the type of the states
 */
record NamedEstimate<S extends State>(String name, Heuristic<S> heuristic) {}
