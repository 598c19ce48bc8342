package dev.statespace.lab;

import dev.statespace.lab.internal.plan.Conditions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What to run and how, for a whole experiment or for one of its puzzles.
 *
 * @param strategies such as {@code wastar:weight=1.5}, or a sweep such as {@code
 *     wastar:weight=1..3:0.5}; none leaves the choice open
 * @param heuristics by name; none leaves the choice open, and in the end to the puzzle
 * @param settings the texts of other flags by their long names, such as {@code timeout}
 */
public record Choices(
    List<String> strategies, List<String> heuristics, Map<String, String> settings) {
  /** Throws a {@link dev.statespace.UsageException} if a setting is unknown or does not fit. */
  public Choices {
    strategies = List.copyOf(strategies);
    heuristics = List.copyOf(heuristics);
    settings = Map.copyOf(settings);
    new Conditions(settings).check();
  }

  /** These strategies, if any, and nothing else chosen. */
  public static Choices of(String... strategies) {
    return new Choices(List.of(strategies), List.of(), Map.of());
  }

  /** The same, with these heuristics. */
  public Choices guidedBy(String... heuristics) {
    return new Choices(strategies, List.of(heuristics), settings);
  }

  /** The same, with one setting as on the command line: {@code with("timeout", "2s")}. */
  public Choices with(String key, String text) {
    return new Choices(List.of(), List.of(), Map.of(key, text)).orElse(this);
  }

  /** These choices, and the others' where these are open. */
  Choices orElse(Choices others) {
    Map<String, String> merged = new HashMap<>(others.settings);
    merged.putAll(settings);
    return new Choices(
        strategies.isEmpty() ? others.strategies : strategies,
        heuristics.isEmpty() ? others.heuristics : heuristics,
        merged);
  }
}
