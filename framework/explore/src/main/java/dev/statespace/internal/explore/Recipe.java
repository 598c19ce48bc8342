package dev.statespace.internal.explore;

import dev.statespace.text.Input;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What another process needs to build the same problem.
 *
 * @param plugins the files that may hold the puzzle
 * @param puzzle its name, with its options
 * @param input the text that holds the instance; null to go backward from the puzzle's goal
 * @param instance the instance's place in the input, from 0
 */
public record Recipe(List<Path> plugins, String puzzle, @Nullable Input input, int instance) {}
