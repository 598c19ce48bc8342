package dev.statespace.packed;

import dev.statespace.State;

/**
 * The object view of a {@link PackedProblem}'s state.
 *
 * @param bits the packed state
 */
public record Packed(long bits) implements State {}
