package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.statespace.SearchResult.LimitReached;
import dev.statespace.SearchResult.NoneWithinBound;
import dev.statespace.SearchResult.Solved;
import dev.statespace.SearchResult.Unsolvable;
import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import dev.statespace.internal.Hashing;
import dev.statespace.plugin.Catalog;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.LongRange;

/** Holds every strategy, in every form of state, to JGraphT's Dijkstra on random graphs. */
class PromisesTest {
  /**
   * They remember no states but those of their tree, so only small graphs are within their reach.
   */
  private static final List<String> TREE_SEARCHES = List.of("rbfs", "smastar");

  private static final List<SearchStrategy> STRATEGIES =
      Stream.concat(
              Catalog.installed().strategies().stream()
                  .filter(strategy -> !TREE_SEARCHES.contains(strategy.name())),
              Stream.of("beam:width=2", "wastar:weight=1.3").map(Catalog.installed()::strategy))
          .toList();

  @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.OFF)
  void everyStrategyKeepsItsPromise(@ForAll @LongRange(max = 1L << 40) long seed) {
    Random random = new Random(Hashing.of(seed));
    Digraph graph = Digraph.random(random, random.nextInt(6) == 0 ? 400 : 40);
    Trial trial = new Trial(graph, Double.POSITIVE_INFINITY);
    STRATEGIES.forEach(strategy -> trial.run(strategy, anyForm(random)));
  }

  @Property(tries = 400, seed = "2", shrinking = ShrinkingMode.OFF)
  void noneWithinTheBoundIsProven(@ForAll @LongRange(max = 1L << 40) long seed) {
    Random random = new Random(Hashing.of(seed));
    Digraph graph = Digraph.random(random, 60);
    double optimum = Double.isFinite(graph.optimum()) ? graph.optimum() : 5;
    Trial trial = new Trial(graph, optimum * new double[] {0, 0.9, 1, 1, 1.4}[random.nextInt(5)]);
    STRATEGIES.forEach(strategy -> trial.run(strategy, anyForm(random)));
  }

  @Property(tries = 200, seed = "3", shrinking = ShrinkingMode.OFF)
  void depthFirstSearchesNeedNoTable(@ForAll @LongRange(max = 1L << 40) long seed) {
    Random random = new Random(Hashing.of(seed));
    Digraph graph = Digraph.random(random, 12);
    if (random.nextInt(4) == 0) {
      graph.traits.add(Trait.FEW_TRANSPOSITIONS);
    }
    Trial trial = new Trial(graph, Double.POSITIVE_INFINITY);
    for (String name : List.of("idastar:table=off", "iddfs:table=off", "dfbnb:table=off", "auto")) {
      trial.run(Catalog.installed().strategy(name), anyForm(random));
    }
    TREE_SEARCHES.forEach(name -> trial.run(Catalog.installed().strategy(name), anyForm(random)));
  }

  @Property(tries = 150, seed = "4", shrinking = ShrinkingMode.OFF)
  void aLimitNeverClaimsMoreThanIsTrue(@ForAll @LongRange(max = 1L << 40) long seed) {
    Random random = new Random(Hashing.of(seed));
    Digraph graph = Digraph.random(random, 150);
    Trial trial = new Trial(graph, Double.POSITIVE_INFINITY);
    for (SearchStrategy strategy : runnable(graph)) {
      int allowed = random.nextInt(30);
      Search<?> search = Search.of(anyForm(random).of(graph)).using(strategy);
      SearchResult<?> result = search.maxExpansions(allowed).run();
      long needed = search.run().statistics().expanded();
      assertThat(result.statistics().expanded()).isEqualTo(Math.min(allowed, needed));
      assertThat(result instanceof LimitReached<?> cut && cut.limit() == Limit.EXPANSIONS)
          .as(strategy.label())
          .isEqualTo(allowed < needed);
      trial.judge(strategy, result);
      trial.judge(strategy, search.maxMemory(random.nextInt(6000)).run());
    }
  }

  @Property(tries = 60, seed = "6", shrinking = ShrinkingMode.OFF)
  void aSharedPerimeterServesEveryStart(@ForAll @LongRange(max = 1L << 40) long seed) {
    Random random = new Random(Hashing.of(seed));
    Digraph graph = Digraph.random(random, 80);
    Form form = anyForm(random);
    SearchStrategy perimeter = Catalog.installed().strategy("perimeter");
    try (Batch batch = new Batch(1 + random.nextInt(10), 1)) {
      for (int i = 0; i < 10; i++) {
        graph.starts.clear();
        graph.starts.add(random.nextInt(graph.size));
        Trial trial = new Trial(graph, random.nextBoolean() ? Double.POSITIVE_INFINITY : 6);
        Search<?> search = Search.of(form.of(graph)).using(perimeter).maxCost(trial.bound);
        trial.judgeEnded(perimeter, search.in(batch).run());
      }
    }
  }

  /** Only searches this large leave their hash tables. */
  @Property(tries = 40, seed = "7", shrinking = ShrinkingMode.OFF)
  void largeSearchesInOneBatchKeepTheirPromises(@ForAll @LongRange(max = 1L << 40) long seed) {
    Random random = new Random(Hashing.of(seed));
    Digraph graph = Digraph.random(random, 6000);
    Trial trial = new Trial(graph, Double.POSITIVE_INFINITY);
    try (Batch batch = new Batch(1, 1)) {
      for (SearchStrategy strategy : runnable(graph)) {
        Problem<?> problem = (random.nextBoolean() ? Form.DENSE : anyForm(random)).of(graph);
        Search<?> search = Search.of(problem).using(strategy).in(batch);
        // Branch and bound alone can take exponential time here.
        if (strategy.name().equals("dfbnb")) {
          trial.judge(strategy, search.maxExpansions(50_000).run());
        } else {
          trial.judgeEnded(strategy, search.run());
        }
      }
    }
  }

  private static List<SearchStrategy> runnable(Digraph graph) {
    return STRATEGIES.stream()
        .filter(
            strategy -> graph.consistent || !strategy.needs().contains(Need.CONSISTENT_HEURISTIC))
        .toList();
  }

  private static Form anyForm(Random random) {
    return Form.values()[random.nextInt(Form.values().length)];
  }

  private static final class Trial {
    private final Digraph graph;
    private final double bound;
    private final double optimum;
    private final double fewestSteps;
    private final double slack;

    Trial(Digraph graph, double bound) {
      this.graph = graph;
      this.bound = bound;
      optimum = graph.optimum();
      fewestSteps = graph.fewestSteps();
      slack = Double.isFinite(optimum) ? optimum * 1e-11 : 0;
    }

    void run(SearchStrategy strategy, Form form) {
      SearchResult<?> result;
      try {
        result = Search.of(form.of(graph)).using(strategy).maxCost(bound).run();
      } catch (CannotRunException refusal) {
        boolean weighted = graph.arcs.stream().map(Digraph.Arc::cost).distinct().count() > 1;
        assertThat(
                strategy.promise() == Promise.FEWEST_STEPS
                    ? weighted && Double.isFinite(bound)
                    : !runnable(graph).contains(strategy))
            .as("%s may refuse", strategy.label())
            .isTrue();
        return;
      }
      judgeEnded(strategy, result);
    }

    /** With no limit set, only a beam may end without an answer. */
    void judgeEnded(SearchStrategy strategy, SearchResult<?> result) {
      if (result instanceof LimitReached<?> stopped) {
        assertThat(strategy.name()).isEqualTo("beam");
        assertThat(stopped.limit()).isEqualTo(Limit.INCOMPLETE);
      }
      judge(strategy, result);
    }

    void judge(SearchStrategy strategy, SearchResult<?> result) {
      String label = strategy.label();
      result.best().ifPresent(this::walk);
      if (result instanceof Solved<?> solved) {
        assertThat(solved.lowerBound()).as(label).isLessThanOrEqualTo(optimum + slack);
        judgeSolution(strategy, solved);
      } else if (result instanceof LimitReached<?> stopped) {
        assertThat(stopped.lowerBound()).as(label).isLessThanOrEqualTo(optimum + slack);
      } else if (result instanceof NoneWithinBound<?>) {
        assertThat(optimum).as(label).isGreaterThan(bound);
      } else {
        assertThat(result).isInstanceOf(Unsolvable.class);
        assertThat(optimum).as(label).isInfinite();
      }
    }

    private void judgeSolution(SearchStrategy strategy, Solved<?> solved) {
      String label = strategy.label();
      Solution<?> solution = solved.solution();
      if (solved.optimal()) {
        assertThat(solution.cost()).as(label).isCloseTo(optimum, within(slack));
      }
      switch (strategy.promise()) {
        case OPTIMAL -> assertThat(solved.optimal()).as(label).isTrue();
        case FEWEST_STEPS -> assertThat(solution.actions()).as(label).hasSize((int) fewestSteps);
        case BOUNDED ->
            assertThat(solution.cost())
                .as(label)
                .isLessThanOrEqualTo(strategy.costFactor() * optimum + slack);
        case ANY_PATH -> assertThat(solution.states()).as(label).doesNotHaveDuplicates();
      }
    }

    private void walk(Solution<?> solution) {
      List<Integer> places = graph.starts;
      double cost = 0;
      for (String action : solution.actions()) {
        Digraph.Arc arc = graph.arcs.get(Integer.parseInt(action.substring(1)));
        assertThat(places).contains(arc.from());
        places = List.of(arc.to());
        cost += arc.cost();
      }
      assertThat(places).containsAnyElementsOf(graph.goals);
      assertThat(solution.cost()).isEqualTo(cost).isLessThanOrEqualTo(bound + slack);
    }
  }
}
