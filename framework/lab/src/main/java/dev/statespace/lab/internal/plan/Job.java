package dev.statespace.lab.internal.plan;

import java.io.Serializable;

/**
 * One cell, as it is sent to a worker.
 *
 * @param source the input
 * @param digest what the input must still hold
 * @param index the instance's place in it, from 0
 * @param pairing the name of its row
 * @param strategy the strategy's label
 * @param heuristic the heuristic's label
 */
public record Job(
    InputSource source, String digest, int index, String pairing, String strategy, String heuristic)
    implements Serializable {}
