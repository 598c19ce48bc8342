package dev.statespace.spark.internal;

import java.io.Serializable;

/**
 * What one partition sends another. The counts travel with the data, and not in accumulators, so a
 * task that runs twice is still counted once.
 *
 * @param block states that belong to the receiver
 * @param moves moves that the sender followed
 * @param goals goals that the sender expanded
 */
record Parcel(Block block, long moves, long goals) implements Serializable {}
