package dev.statespace.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.statespace.CannotRunException;
import dev.statespace.Limit;
import dev.statespace.Need;
import dev.statespace.PausedSearch;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.Promise;
import dev.statespace.Reversible;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import dev.statespace.Solution;
import dev.statespace.Statistics;
import dev.statespace.UsageException;
import dev.statespace.kit.KitStrategy;
import dev.statespace.testkit.TestGraph.Arc;
import dev.statespace.testkit.TestGraph.Costs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * JUnit 5 tests that hold a strategy to what it promises, on seeded random graphs whose true
 * distances are known. A failure prints the graph.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> keepsItsPromise() {
 *   return StrategyTests.of(new MyStrategy()).tests();
 * }
 * }</pre>
 *
 * <p>It is immutable: each method returns a changed copy.
 */
public final class StrategyTests {
  /** Far more than any of the graphs needs, so that a search that never ends is a failure. */
  private static final long PATIENCE = 300_000;

  private static final int LONG_PATH = 50_000;
  private static final int THREADS = 4;

  private final SearchStrategy strategy;
  private final int graphs;
  private final long seed;

  private StrategyTests(SearchStrategy strategy, int graphs, long seed) {
    this.strategy = strategy;
    this.graphs = graphs;
    this.seed = seed;
  }

  /** The tests of a strategy, with its options as they are set. */
  public static StrategyTests of(SearchStrategy strategy) {
    return new StrategyTests(strategy, 200, 1);
  }

  /** Sets how many graphs each test draws; 200 by default. */
  public StrategyTests graphs(int graphs) {
    if (graphs < 1) {
      throw new UsageException("the tests need at least one graph");
    }
    return new StrategyTests(strategy, graphs, seed);
  }

  /** Sets the seed of the graphs; 1 by default. */
  public StrategyTests seed(long seed) {
    return new StrategyTests(strategy, graphs, seed);
  }

  /** The tests. Those on problems that lack something that the strategy needs are left out. */
  public Stream<DynamicTest> tests() {
    List<DynamicTest> tests = new ArrayList<>();
    for (Costs costs : Costs.values()) {
      String name = "keeps its promise with " + costs.description;
      tests.add(dynamicTest(name, () -> problems(costs).forEach(this::judge)));
    }
    tests.add(dynamicTest("solves a start that is a goal with no move", this::startIsGoal));
    tests.add(dynamicTest("claims no more than it proves under a cost bound", this::costBound));
    tests.add(dynamicTest("stops at a limit on expansions", this::expansionLimit));
    tests.add(dynamicTest("stops when it is interrupted", this::interrupt));
    tests.add(dynamicTest("follows a long path without overflowing the stack", this::longPath));
    tests.add(dynamicTest("gives the same path and counts on any thread", this::repeatable));
    if (strategy instanceof KitStrategy) {
      tests.add(dynamicTest("gives the same result paused as unbroken", this::pausing));
    }
    return tests.stream();
  }

  /** Random graphs, each in one form and with one heuristic that the strategy accepts. */
  private List<TestProblem<?>> problems(Costs costs) {
    Random random = new Random(seed * Costs.values().length + costs.description.hashCode());
    List<EstimateKind> kinds = new ArrayList<>(List.of(EstimateKind.values()));
    if (strategy.needs().contains(Need.CONSISTENT_HEURISTIC)) {
      kinds.remove(EstimateKind.INCONSISTENT);
    } else {
      kinds.add(EstimateKind.INCONSISTENT); // Twice as often: it finds the most faults.
    }
    List<TestProblem<?>> problems = new ArrayList<>();
    for (int i = 0; i < graphs; i++) {
      List<TestProblem<?>> forms =
          forms(TestGraph.random(random, costs), kinds.get(random.nextInt(kinds.size())));
      problems.add(forms.get(i % forms.size()));
    }
    return problems;
  }

  private List<TestProblem<?>> forms(TestGraph graph, EstimateKind guidance) {
    boolean anyForm = !strategy.needs().contains(Need.PREDECESSORS);
    return TestProblem.inEveryForm(graph, guidance).stream()
        .filter(problem -> anyForm || problem instanceof Reversible)
        .toList();
  }

  private void startIsGoal() {
    List<Arc> cycle = List.of(new Arc(0, 1, 1), new Arc(1, 0, 1));
    for (TestProblem<?> problem :
        forms(new TestGraph(2, cycle, List.of(0), List.of(0)), EstimateKind.NONE)) {
      assertEquals(
          Optional.of(List.of()),
          judge(problem).best().map(Solution::actions),
          () -> "the moves on " + problem);
    }
  }

  private void costBound() {
    for (TestProblem<?> problem : problems(Costs.WHOLE)) {
      double optimum = Math.min(problem.graph.optimum(), 20);
      try {
        judge(problem, optimum);
        judge(problem, optimum - 1);
      } catch (CannotRunException refused) {
        // Refusing a bound is honest, where ignoring it would not be.
        judge(problem);
      }
    }
  }

  private void expansionLimit() {
    SearchResult<?> result = search(new Corridor(LONG_PATH)).maxExpansions(100).run();
    expectStop(Limit.EXPANSIONS, result);
    assertTrue(result.statistics().expanded() <= 100, () -> "it went on: " + result.statistics());
  }

  private void interrupt() {
    Search<?> endless = search(new Corridor(Integer.MAX_VALUE)).maxExpansions(Long.MAX_VALUE);
    Thread.currentThread().interrupt();
    try {
      expectStop(Limit.INTERRUPTED, endless.run());
    } finally {
      Thread.interrupted();
    }
  }

  /** An iterative strategy may run out of patience first. */
  private void longPath() {
    SearchResult<?> result = search(new Corridor(LONG_PATH)).run();
    if (result.best().isEmpty()) {
      expectStop(Limit.EXPANSIONS, result);
    } else {
      assertEquals(LONG_PATH, result.best().orElseThrow().cost());
    }
  }

  private void repeatable() throws InterruptedException, ExecutionException {
    List<TestProblem<?>> problems = problems(Costs.ZERO);
    List<List<?>> alone = problems.stream().map(this::pathAndCounts).toList();
    List<Callable<List<?>>> again = new ArrayList<>();
    problems.forEach(problem -> again.add(() -> pathAndCounts(problem)));
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      List<Future<List<?>>> shared = pool.invokeAll(again);
      for (int i = 0; i < problems.size(); i++) {
        assertEquals(alone.get(i), shared.get(i).get(), "a second run on " + problems.get(i));
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private void pausing() {
    for (Costs costs : List.of(Costs.UNIT, Costs.ZERO)) {
      for (TestProblem<?> problem : problems(costs)) {
        assertEquals(
            pathAndCounts(problem),
            pathAndCounts(stepByStep(problem)),
            () -> "a run that paused after each expansion, on " + problem);
      }
    }
  }

  private SearchResult<?> stepByStep(TestProblem<?> problem) {
    PausedSearch<?> paused = search(problem).paused();
    Optional<? extends SearchResult<?>> result = Optional.empty();
    while (result.isEmpty()) {
      long before = paused.statistics().expanded();
      result = paused.advance(1);
      assertTrue(
          paused.statistics().expanded() <= before + 1,
          () -> "it did not pause: ask shouldPause before each expansion\n  on " + problem);
    }
    return result.get();
  }

  private List<?> pathAndCounts(TestProblem<?> problem) {
    return pathAndCounts(search(problem).run());
  }

  private static List<?> pathAndCounts(SearchResult<?> result) {
    Statistics work = result.statistics();
    return List.of(
        result.getClass().getSimpleName(),
        result instanceof SearchResult.Solved<?> solved && solved.optimal(),
        result.best(),
        work.expanded(),
        work.generated());
  }

  /** Giving up is as good as stopping, from a strategy that promises no more. */
  private void expectStop(Limit limit, SearchResult<?> result) {
    assertTrue(
        result instanceof SearchResult.LimitReached<?> stopped
            && (stopped.limit() == limit
                || (stopped.limit() == Limit.INCOMPLETE && strategy.promise() == Promise.ANY_PATH)),
        () ->
            "expected the limit %s, but got %s: get every successor from expand, and let its exception pass"
                .formatted(limit, result.best().isPresent() ? "a solution" : result));
  }

  private SearchResult<?> judge(TestProblem<?> problem) {
    return judge(problem, Double.POSITIVE_INFINITY);
  }

  private SearchResult<?> judge(TestProblem<?> problem, double maxCost) {
    String place = "\n  on " + problem + (Double.isFinite(maxCost) ? ", max cost " + maxCost : "");
    SearchResult<?> result;
    try {
      result = search(problem).maxCost(maxCost).run();
    } catch (ProblemException thrown) {
      throw new AssertionError(strategy.label() + ": " + thrown.getMessage() + place, thrown);
    }
    Optional<String> objection =
        new PromiseJudge(strategy, problem.graph, maxCost).objection(result);
    if (objection.isPresent()) {
      throw new AssertionError(strategy.label() + ": " + objection.get() + place);
    }
    return result;
  }

  private Search<?> search(Problem<?> problem) {
    return Search.of(problem)
        .using(strategy)
        .maxExpansions(PATIENCE)
        .timeout(Duration.ofSeconds(30));
  }
}
