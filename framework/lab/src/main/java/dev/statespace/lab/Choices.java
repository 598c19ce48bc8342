package dev.statespace.lab;

import java.util.List;

/**
 * What to run and how, for a whole experiment or for one of its puzzles.
 *
 * @param strategies such as {@code wastar:weight=1.5}; none leaves the choice open
 * @param heuristics by name; none leaves the choice open, and in the end to the puzzle
 * @param settings the limits and the method
 */
public record Choices(List<String> strategies, List<String> heuristics, Settings settings) {
  /** Copies the lists. */
  public Choices {
    strategies = List.copyOf(strategies);
    heuristics = List.copyOf(heuristics);
  }

  /** Leaves everything open. */
  public static Choices none() {
    return new Choices(List.of(), List.of(), Settings.defaults());
  }

  /** These strategies, and nothing else chosen. */
  public static Choices of(String... strategies) {
    return new Choices(List.of(strategies), List.of(), Settings.defaults());
  }

  /** The same, with these heuristics. */
  public Choices guidedBy(String... heuristics) {
    return new Choices(strategies, List.of(heuristics), settings);
  }

  /** The same, with one of the {@link Settings#KEYS} set: {@code with("timeout", "2s")}. */
  public Choices with(String key, String text) {
    return new Choices(strategies, heuristics, settings.with(key, text));
  }

  /** These choices, and the others' where these are open. */
  public Choices orElse(Choices others) {
    return new Choices(
        strategies.isEmpty() ? others.strategies : strategies,
        heuristics.isEmpty() ? others.heuristics : heuristics,
        settings.orElse(others.settings));
  }
}
