package dev.statespace.check;

import dev.statespace.Problem;
import dev.statespace.plugin.Instance;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One instance to check.
 *
 * @param name what findings call it
 * @param problem its rules
 * @param reader reads a text as its own input was read; null for a problem without a puzzle
 */
record CheckedInstance(
    String name, Problem<?> problem, @Nullable Function<String, List<Instance>> reader) {}
