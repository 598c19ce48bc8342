package dev.statespace.lab.internal.plan;

import dev.statespace.SearchStrategy;
import dev.statespace.UsageException;
import dev.statespace.internal.wording.Suggestions;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Named;
import dev.statespace.plugin.Puzzle;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Pairs strategies with heuristics. */
public final class Pairings {
  private Pairings() {}

  /**
   * The labels that a strategy's label or sweep stands for.
   *
   * @throws UsageException if the name is unknown, or a value does not fit
   */
  public static List<String> strategies(Catalog catalog, String sweep) {
    return spellOut(catalog.strategies(), sweep)
        .map(label -> strategyLabel(catalog, label))
        .toList();
  }

  /**
   * The labels that a heuristic's label or sweep stands for.
   *
   * @throws UsageException if none of the puzzles has such a heuristic
   */
  public static List<String> heuristics(Catalog catalog, List<Puzzle> puzzles, String sweep) {
    Set<String> known = new LinkedHashSet<>();
    for (Puzzle puzzle : puzzles) {
      List<String> names = heuristicNames(catalog, puzzle);
      if (names.contains(Labels.name(sweep))) {
        return spellOut(catalog.heuristics(puzzle), sweep)
            .map(label -> catalog.heuristic(puzzle, label).label())
            .toList();
      }
      known.addAll(names);
    }
    throw new UsageException(Suggestions.unknown("heuristic", Labels.name(sweep), known));
  }

  /** Each strategy with each heuristic; one that uses none appears once. */
  public static List<Pairing> of(
      Catalog catalog, Puzzle puzzle, List<String> strategies, List<String> heuristics) {
    Set<Pairing> pairings = new LinkedHashSet<>();
    for (String label : strategies) {
      boolean paired = catalog.strategy(label).usesHeuristic() && !heuristics.isEmpty();
      for (String heuristic : paired ? heuristics : List.of("")) {
        pairings.add(
            pair(catalog, puzzle, label, heuristic, paired && Set.copyOf(heuristics).size() > 1));
      }
    }
    return List.copyOf(pairings);
  }

  private static Pairing pair(
      Catalog catalog, Puzzle puzzle, String label, String heuristic, boolean oneOfSeveral) {
    SearchStrategy strategy = catalog.strategy(label);
    boolean exists = heuristicNames(catalog, puzzle).contains(Labels.name(heuristic));
    return new Pairing(
        strategyLabel(catalog, label),
        exists ? catalog.heuristic(puzzle, heuristic).label() : heuristic,
        oneOfSeveral,
        strategy.usesHeuristic(),
        strategy.promise(),
        strategy.costFactor(),
        exists || heuristic.isEmpty()
            ? ""
            : puzzle.name() + " has no heuristic named " + Labels.name(heuristic));
  }

  /** An unknown name is left for the catalog to refuse. */
  private static Stream<String> spellOut(List<? extends Named> known, String sweep) {
    return known.stream()
        .filter(each -> each.name().equals(Labels.name(sweep)))
        .findAny()
        .map(owner -> Sweep.of(owner, sweep))
        .orElse(List.of(sweep))
        .stream();
  }

  /**
   * A strategy's label as it is always written, whether or not the strategy reports its options.
   */
  private static String strategyLabel(Catalog catalog, String label) {
    return Configured.of(catalog.strategy(label), Labels.options(label)).label();
  }

  private static List<String> heuristicNames(Catalog catalog, Puzzle puzzle) {
    return catalog.heuristics(puzzle).stream().map(Named::name).toList();
  }
}
