package dev.statespace.config;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.StateSpace;
import dev.statespace.UsageException;
import dev.statespace.internal.wording.Suggestions;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Named;
import dev.statespace.plugin.Puzzle;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A strategy, a heuristic and limits, ready for any problem. Each is taken from code or a flag, or
 * else from {@linkplain SearchOptions#fromEnvironment the environment}, or else from the file. It
 * is immutable, so threads can share one. {@link SearchModule} injects it.
 */
public final class ConfiguredSearch {
  private final Catalog catalog;
  private final SearchOptions overFile;
  private final Configuration file;
  private final @Nullable SearchStrategy bound;
  private final @Nullable Puzzle puzzle;
  private final SearchOptions options;

  private ConfiguredSearch(
      Catalog catalog,
      SearchOptions overFile,
      Configuration file,
      @Nullable SearchStrategy bound,
      @Nullable Puzzle puzzle) {
    this.catalog = catalog;
    this.overFile = overFile;
    this.file = file;
    this.bound = bound;
    this.puzzle = puzzle;
    options = overFile.orElse(puzzle == null ? file.options() : file.options(puzzle.name()));
  }

  /** The search that these choices, the environment and a file make, without Guice. */
  public static ConfiguredSearch of(Catalog catalog, SearchOptions chosen, Configuration file) {
    SearchOptions overFile = chosen.orElse(SearchOptions.fromEnvironment());
    return new ConfiguredSearch(catalog, overFile, file, null, null);
  }

  /** The same for one puzzle's problems: with its table in the file, and its own heuristics. */
  public ConfiguredSearch forPuzzle(String name) {
    return new ConfiguredSearch(catalog, overFile, file, bound, catalog.puzzle(name).value());
  }

  /** The same with a strategy that was bound as an object, which its name then finds too. */
  ConfiguredSearch using(SearchStrategy strategy) {
    boolean known = catalog.strategies().stream().anyMatch(s -> s.name().equals(strategy.name()));
    return new ConfiguredSearch(
        known ? catalog : catalog.with(List.of(strategy)),
        overFile.with("strategy", strategy.name()),
        file,
        strategy,
        puzzle);
  }

  /** The choices in force, each with its {@linkplain SearchOptions#origin origin}. */
  public SearchOptions options() {
    return options;
  }

  /** The chosen strategy. */
  public SearchStrategy strategy() {
    return bound != null ? bound : options.strategy(catalog);
  }

  /** Solves a problem. */
  public <S extends State> SearchResult<S> solve(Problem<S> problem) {
    return search(problem).run();
  }

  /** Solves a space. A strategy or a limit that it has of its own is kept. */
  public <S> SearchResult<StateSpace.Value<S>> solve(StateSpace<S, ?> space) {
    return search(space).run();
  }

  /** A search of a space, to change or to run. {@link StateSpace#route} reads its solutions. */
  public <S> Search<StateSpace.Value<S>> search(StateSpace<S, ?> space) {
    return space.configure(search(space.problem()));
  }

  /** A search of the problem, to change or to run. Changing one setting keeps the others. */
  public <S extends State> Search<S> search(Problem<S> problem) {
    Search<S> search = options.limit(Search.of(problem).withCatalog(catalog).using(strategy()));
    if (puzzle != null) {
      return search.guidedBy(options.heuristic(catalog, puzzle, problem));
    }
    Optional<String> label = options.text("heuristic");
    try {
      return label.isEmpty() ? search : guided(search, label.get(), problem);
    } catch (UsageException e) {
      throw options.located("heuristic", e);
    }
  }

  /** With no puzzle named, a heuristic's name is looked up among those of all puzzles. */
  private <S extends State> Search<S> guided(Search<S> search, String label, Problem<S> problem) {
    String[] parts = label.split(":", 2);
    String name = parts[0].strip();
    if (name.equals("none") || name.equals("default")) {
      return name.equals("none") ? search.guidedBy(Heuristic.none()) : search;
    }
    Set<HeuristicFactory> all = heuristics();
    List<HeuristicFactory> named = all.stream().filter(h -> h.name().equals(name)).toList();
    if (named.isEmpty()) {
      List<String> known = all.stream().map(Named::name).distinct().toList();
      throw new UsageException(Suggestions.unknown("heuristic", name, known));
    }
    List<HeuristicFactory> fitting =
        named.size() == 1 ? named : named.stream().filter(h -> isBeside(h, problem)).toList();
    if (fitting.size() != 1) {
      throw new UsageException(
          "the puzzles %s each have a heuristic '%s'; choose one with forPuzzle"
              .formatted(named.stream().map(HeuristicFactory::puzzle).toList(), name));
    }
    return search.guidedBy(Configured.of(fitting.get(0), parts.length == 1 ? "" : parts[1]));
  }

  /** An application may bind heuristics for problems that have no {@link Puzzle}. */
  private Set<HeuristicFactory> heuristics() {
    Set<HeuristicFactory> all = new LinkedHashSet<>();
    catalog.puzzles().forEach(each -> all.addAll(catalog.heuristics(each)));
    for (Named entry : catalog.entries()) {
      if (entry instanceof HeuristicFactory added && puzzleOf(added).isEmpty()) {
        all.add(added);
      }
    }
    return all;
  }

  /** Whether the heuristic's puzzle is in the problem's package. */
  private boolean isBeside(HeuristicFactory heuristic, Problem<?> problem) {
    Named owner = puzzleOf(heuristic).map(Named.class::cast).orElse(heuristic);
    return owner.getClass().getPackage().equals(problem.getClass().getPackage());
  }

  private Optional<Puzzle> puzzleOf(HeuristicFactory heuristic) {
    return catalog.puzzles().stream().filter(p -> p.name().equals(heuristic.puzzle())).findAny();
  }
}
