package dev.statespace;

import dev.statespace.internal.batch.SideBySide;
import dev.statespace.internal.engine.Driver;
import dev.statespace.internal.engine.Questions;
import dev.statespace.internal.engine.Settings;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import java.math.BigInteger;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;

/**
 * Sets up a search and runs it.
 *
 * <pre>{@code
 * var result = Search.of(problem).using("astar").timeout(Duration.ofSeconds(5)).run();
 * }</pre>
 *
 * <p>A {@code Search} is immutable: each method returns a changed copy. By default it uses {@code
 * auto}, the problem's own heuristic, one thread, and no limit but the heap.
 *
 * @param <S> the type of the states
 */
public final class Search<S extends State> extends Batch.Member {
  private final Settings<S> settings;

  private Search(Settings<S> settings) {
    this.settings = settings;
  }

  /** A search of the problem. */
  public static <S extends State> Search<S> of(Problem<S> problem) {
    return new Search<>(new Settings<>(problem));
  }

  /** Chooses a strategy by name, such as {@code astar} or {@code wastar:weight=1.5}. */
  public Search<S> using(String strategy) {
    return using(settings.catalog().strategy(strategy));
  }

  /** Looks strategies up in this catalog from here on, and not in {@link Catalog#installed()}. */
  public Search<S> withCatalog(Catalog catalog) {
    Settings<S> changed = settings.copy();
    changed.catalog = catalog;
    return new Search<>(changed);
  }

  /** Chooses the strategy. */
  public Search<S> using(SearchStrategy strategy) {
    Settings<S> changed = settings.copy();
    changed.strategy = strategy;
    return new Search<>(changed);
  }

  /** Replaces the problem's own heuristic. */
  public Search<S> guidedBy(Heuristic<S> heuristic) {
    Settings<S> changed = settings.copy();
    changed.heuristic = heuristic;
    changed.namedHeuristic = null;
    return new Search<>(changed);
  }

  /** Replaces the problem's own heuristic with a named one, built only if the strategy uses it. */
  public Search<S> guidedBy(Configured<HeuristicFactory> heuristic) {
    Settings<S> changed = settings.copy();
    changed.heuristic = null;
    changed.namedHeuristic = heuristic;
    return new Search<>(changed);
  }

  /** Limits the wall time. Building shared tables does not count. */
  public Search<S> timeout(Duration timeout) {
    require(!timeout.isNegative(), "the timeout must not be negative");
    Settings<S> changed = settings.copy();
    changed.timeoutNanos = TimeUnit.NANOSECONDS.convert(timeout);
    return new Search<>(changed);
  }

  /** Limits the number of states expanded. */
  public Search<S> maxExpansions(long expansions) {
    require(expansions >= 0, "the limit on expansions must not be negative");
    Settings<S> changed = settings.copy();
    changed.maxExpansions = expansions;
    return new Search<>(changed);
  }

  /** Limits the bytes in the structures of this search and of those that run beside it. */
  public Search<S> maxMemory(long bytes) {
    require(bytes >= 0, "the limit on memory must not be negative");
    Settings<S> changed = settings.copy();
    changed.maxMemory = bytes;
    return new Search<>(changed);
  }

  /** Looks only for solutions that cost at most this. Zero is a real bound. */
  public Search<S> maxCost(double cost) {
    require(cost >= 0, "the limit on cost must be zero or more");
    Settings<S> changed = settings.copy();
    changed.maxCost = Math.abs(cost);
    return new Search<>(changed);
  }

  /**
   * Looks only for solutions of at most this many moves, whatever they cost. Unless the problem
   * declares {@link Trait#UNIT_COSTS}, the search is then best-first whatever strategy was chosen.
   */
  public Search<S> maxMoves(int moves) {
    require(moves >= 0, "the limit on moves must not be negative");
    Settings<S> changed = settings.copy();
    changed.maxMoves = moves;
    return new Search<>(changed);
  }

  /** Allows this many threads, if the problem declares {@link Trait#THREAD_SAFE}. */
  public Search<S> threads(int threads) {
    require(threads >= 1, "a search needs at least one thread");
    Settings<S> changed = settings.copy();
    changed.threads = threads;
    return new Search<>(changed);
  }

  /** Shares tables and the memory limit with the batch's other searches. */
  public Search<S> in(Batch batch) {
    Settings<S> changed = settings.copy();
    changed.batch = batch;
    changed.shared = batch.resources();
    return new Search<>(changed);
  }

  /** Reports every state that is reached and expanded. */
  public Search<S> watchedBy(SearchListener<S> listener) {
    Settings<S> changed = settings.copy();
    changed.listener = listener;
    return new Search<>(changed);
  }

  /** Reports the work so far a few times a second, from a thread of the search. */
  public Search<S> onProgress(Consumer<Statistics> progress) {
    Settings<S> changed = settings.copy();
    changed.progress = progress;
    return new Search<>(changed);
  }

  /**
   * Reports each better solution of an anytime strategy, with the bound proven by then: a lower one
   * on cost, or an upper one on reward.
   */
  public Search<S> onImprovement(ObjDoubleConsumer<Solution<S>> improvement) {
    Settings<S> changed = settings.copy();
    changed.improvement = improvement;
    return new Search<>(changed);
  }

  /**
   * Searches to the end, to a limit, or until this thread is interrupted.
   *
   * @throws CannotRunException if the strategy does not fit the problem
   * @throws ProblemException if the problem or the heuristic throws or breaks its contract
   * @throws IllegalStateException if the engine itself fails
   */
  public SearchResult<S> run() {
    return new Driver<>(settings()).toEnd();
  }

  /**
   * Prepares a search that runs a budget of expansions at a time, on the thread that advances it.
   *
   * @throws CannotRunException if the strategy is not written on the kit, and so cannot pause
   */
  public PausedSearch<S> paused() {
    return new Driver<>(threads(1).settings()).paused();
  }

  /** Finds every optimal solution. This is a best-first search whatever strategy was chosen. */
  public OptimalSolutions<S> allOptimal() {
    return Questions.builtIn().allOptimal(settings);
  }

  /**
   * The distance from the starts to every state, within {@link #maxCost} and {@link #maxMoves}. The
   * goals, the heuristic, the strategy and the problem's own bound on cost play no part.
   */
  public Distances<S, Solution<S>> distances() {
    return Questions.builtIn().distances(settings, state -> state, state -> state, path -> path);
  }

  /**
   * The cheapest way to each goal state, which may pass other goals, from one search. The stream is
   * like that of {@link #bestPaths}.
   */
  public Stream<SearchResult<S>> eachGoal() {
    return Questions.builtIn().eachGoal(settings);
  }

  /**
   * The solutions that pass no state twice, the cheapest first, each found when it is asked for. A
   * solution ends at the first goal that it reaches, and two moves between the same states make two
   * solutions. This is a best-first search whatever strategy was chosen.
   *
   * @return a {@link SearchResult.Solved} for each solution, with the work so far. One last result
   *     of another kind follows if a limit cut the list short, or if there was no solution.
   */
  public Stream<SearchResult<S>> bestPaths() {
    return Questions.builtIn().bestPaths(settings);
  }

  /**
   * Finds an optimal solution or, failing that, the reachable state of least estimate. This is a
   * best-first search whatever strategy was chosen.
   *
   * @throws CannotRunException if there is no heuristic
   */
  public Closest<S> closest() {
    return Questions.builtIn().closest(settings);
  }

  /**
   * How many paths lead from a start to a goal, whatever they cost, within {@link #maxMoves}. A
   * path ends at the first goal that it reaches, and two moves between the same states make two
   * paths.
   *
   * @throws LimitException if a limit or an interrupt stopped the count
   * @throws ProblemException if a cycle makes them infinitely many; it shows the cycle
   */
  public BigInteger countPaths() {
    return Questions.builtIn().countPaths(settings);
  }

  /** The settings for one solution. */
  Settings<S> settings() {
    return Questions.forOneSolution(settings);
  }

  @Override
  SideBySide.Runner joining(Batch batch) {
    return Driver.runner(threads(batch.threads()).in(batch).settings());
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new UsageException(message);
    }
  }
}
