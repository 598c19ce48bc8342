package dev.statespace.cli.internal.command;

import dev.statespace.Batch;
import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.Flags;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.SearchOptions;
import dev.statespace.lab.replay.Replay;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The searches that a replay shows: its strategies, each paired with a heuristic. */
final class Lineup {
  private final Terminal terminal;
  private final Catalog catalog;
  private final Puzzle puzzle;
  private final List<SearchOptions> panels = new ArrayList<>();
  private final boolean namesHeuristics;

  /** Looks up every name, so that a slip is reported before any input is awaited. */
  Lineup(
      Terminal terminal,
      Catalog catalog,
      Puzzle puzzle,
      SearchOptions shared,
      List<String> strategies,
      List<String> heuristics) {
    this.terminal = terminal;
    this.catalog = catalog;
    this.puzzle = puzzle;
    namesHeuristics = !heuristics.isEmpty();
    int count = Math.max(1, Math.max(strategies.size(), heuristics.size()));
    if (count > Replay.MAX_SEARCHES) {
      throw new UsageException(
          "a replay shows at most " + Replay.MAX_SEARCHES + " strategies, not " + count);
    }
    if (strategies.size() > 1 && heuristics.size() > 1 && strategies.size() != heuristics.size()) {
      throw new UsageException(
          "--heuristic: expected one, or one for each of the %s strategies, found %s"
              .formatted(strategies.size(), heuristics.size()));
    }
    for (int panel = 0; panel < count; panel++) {
      SearchOptions options = Flags.add(shared, "strategy", pick(strategies, panel));
      options = Flags.add(options, "heuristic", pick(heuristics, panel));
      terminal.using(options.strategy(catalog));
      options.heuristic(catalog, puzzle).ifPresent(chosen -> terminal.using(chosen.value()));
      panels.add(options);
    }
  }

  <S extends State> Replay<S> addTo(Replay<S> empty, Problem<S> problem, Batch batch) {
    Replay<S> replay = empty;
    for (SearchOptions options : panels) {
      SearchStrategy strategy = options.strategy(catalog);
      Configured<HeuristicFactory> heuristic = options.heuristic(catalog, puzzle, problem);
      String name =
          strategy.label()
              + (namesHeuristics && strategy.usesHeuristic() ? " with " + heuristic.label() : "");
      replay =
          replay.with(
              name,
              search ->
                  showProgress(
                      name, options.limit(search.using(strategy).guidedBy(heuristic).in(batch))));
    }
    return replay;
  }

  private <S extends State> Search<S> showProgress(String name, Search<S> search) {
    return search.onProgress(
        work ->
            terminal.progress(
                String.format(Locale.ROOT, "%s: %,d expanded", name, work.expanded())));
  }

  /** A single name serves every panel. */
  private static @Nullable String pick(List<String> names, int panel) {
    return names.isEmpty() ? null : names.get(Math.min(panel, names.size() - 1));
  }
}
