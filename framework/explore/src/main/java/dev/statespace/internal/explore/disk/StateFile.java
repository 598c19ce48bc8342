package dev.statespace.internal.explore.disk;

import java.nio.file.Path;

/**
 * A finished file of sorted states.
 *
 * @param path where it is
 * @param width the words in a state
 * @param states how many it holds
 * @param bytes its length
 * @param temporary whether it is deleted after use, unlike a layer
 */
record StateFile(Path path, int width, long states, long bytes, boolean temporary) {}
