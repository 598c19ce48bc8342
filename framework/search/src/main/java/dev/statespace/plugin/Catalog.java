package dev.statespace.plugin;

import dev.statespace.Search;
import dev.statespace.SearchStrategy;
import dev.statespace.UsageException;
import dev.statespace.internal.service.BuiltIn;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The puzzles, strategies and heuristics at hand, looked up as {@code name} or {@code
 * name:key=value,key=value}. An unknown name is a {@link UsageException} that suggests the nearest.
 * A catalog is immutable.
 */
public final class Catalog {
  private static volatile @Nullable Catalog installed;

  private final List<Named> entries;
  private final Map<String, Puzzle> puzzles = new TreeMap<>();
  private final Map<String, SearchStrategy> strategies = new LinkedHashMap<>();
  private final List<HeuristicFactory> addedHeuristics = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();

  /** Kept as they are asked for, since a file of many instances asks for each one. */
  private final Map<Puzzle, Map<String, HeuristicFactory>> heuristicsOfPuzzles =
      new ConcurrentHashMap<>();

  private Catalog(Collection<? extends Named> entries) {
    this.entries = List.copyOf(entries);
    for (Named entry : entries) {
      if (entry instanceof Puzzle puzzle) {
        Names.claim(puzzles, "puzzle", puzzle, notices);
      }
      if (entry instanceof SearchStrategy strategy) {
        Names.claim(strategies, "strategy", strategy, notices);
      }
      if (entry instanceof HeuristicFactory heuristic) {
        addedHeuristics.add(heuristic);
      }
    }
    for (HeuristicFactory added : addedHeuristics) {
      Puzzle puzzle = puzzles.get(added.puzzle());
      if (puzzle != null) {
        // A clash of names should show when the plugin loads, not when the name is used.
        heuristicsByName(puzzle, notices);
      }
    }
  }

  /** The built-in strategies, and the plugins on the class path that this library is on. */
  public static Catalog installed() {
    Catalog catalog = installed;
    if (catalog == null) {
      catalog = load(Catalog.class.getClassLoader());
      installed = catalog;
      for (String notice : catalog.notices) {
        System.getLogger("dev.statespace").log(System.Logger.Level.WARNING, notice);
      }
    }
    return catalog;
  }

  /** The built-in strategies, and the plugins that {@link ServiceLoader} finds through a loader. */
  public static Catalog load(ClassLoader loader) {
    List<Named> found = new ArrayList<>();
    boolean hasBuiltIn = false;
    for (Class<? extends Named> service :
        List.of(Puzzle.class, SearchStrategy.class, HeuristicFactory.class)) {
      for (Named plugin : ServiceLoader.load(service, loader)) {
        found.add(plugin);
        hasBuiltIn |= BuiltIn.provides(plugin);
      }
    }
    if (!hasBuiltIn) {
      found.addAll(0, BuiltIn.load(SearchStrategy.class));
    }
    return new Catalog(found);
  }

  /**
   * Exactly these puzzles, strategies and heuristics. A built-in one gives way to another of its
   * name.
   *
   * @throws UsageException if two others claim one name; the message names both
   */
  public static Catalog of(Collection<? extends Named> entries) {
    return new Catalog(entries);
  }

  /** This catalog and some more. */
  public Catalog with(Collection<? extends Named> more) {
    List<Named> all = new ArrayList<>(entries);
    all.addAll(more);
    return new Catalog(all);
  }

  /** Everything that it was made from, including what gave way. */
  public List<Named> entries() {
    return entries;
  }

  /** A sentence for each built-in name that a plugin has taken over. */
  public List<String> notices() {
    return notices.isEmpty() ? List.of() : notices.stream().distinct().toList();
  }

  /** The puzzles, by name. */
  public List<Puzzle> puzzles() {
    return List.copyOf(puzzles.values());
  }

  /** The strategies, with their options unset. */
  public List<SearchStrategy> strategies() {
    return List.copyOf(strategies.values());
  }

  /** A puzzle's own heuristics, then those that plugins add, then {@code none}. */
  public List<HeuristicFactory> heuristics(Puzzle puzzle) {
    return List.copyOf(heuristicsByName(puzzle, new ArrayList<>()).values());
  }

  /** The puzzle for a text such as {@code knights:judge=scoi}. */
  public Configured<Puzzle> puzzle(String label) {
    return Names.lookUp(puzzles, "puzzle", label);
  }

  /** The strategy for a text such as {@code wastar:weight=1.5}. */
  public SearchStrategy strategy(String label) {
    Configured<SearchStrategy> found = Names.lookUp(strategies, "strategy", label);
    return found.value().configure(found.options());
  }

  /** One of a puzzle's heuristics, for {@link Search#guidedBy(Configured)}. */
  public Configured<HeuristicFactory> heuristic(Puzzle puzzle, String label) {
    Map<String, HeuristicFactory> byName = heuristicsOfPuzzles.get(puzzle);
    if (byName == null) {
      byName = heuristicsByName(puzzle, new ArrayList<>());
      if (puzzle.equals(puzzles.get(puzzle.name()))) {
        heuristicsOfPuzzles.put(puzzle, byName);
      }
    }
    return Names.lookUp(byName, "heuristic", label);
  }

  private Map<String, HeuristicFactory> heuristicsByName(Puzzle puzzle, List<String> notices) {
    List<HeuristicFactory> all = new ArrayList<>(puzzle.heuristics());
    if (all.isEmpty()) {
      all.add(new StockHeuristic(puzzle.name(), true));
    }
    for (HeuristicFactory added : addedHeuristics) {
      if (added.puzzle().equals(puzzle.name())) {
        all.add(added);
      }
    }
    all.add(new StockHeuristic(puzzle.name(), false));
    Map<String, HeuristicFactory> byName = new LinkedHashMap<>();
    for (HeuristicFactory heuristic : all) {
      Names.claim(byName, "heuristic", heuristic, notices);
    }
    return byName;
  }
}
