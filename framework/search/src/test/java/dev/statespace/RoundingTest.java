package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.SearchResult.LimitReached;
import dev.statespace.SearchResult.NoneWithinBound;
import dev.statespace.SearchResult.Solved;
import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import dev.statespace.plugin.Catalog;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the searches to exact decimal arithmetic, where doubles only come close. */
class RoundingTest {
  private static final List<String> OPTIMAL =
      List.of("auto", "dijkstra", "astar", "idastar", "dfbnb", "anytime", "bae", "perimeter");

  /** A graph whose arcs all go forward, so that the oracle is one sweep over decimals. */
  private static final class Ladder {
    final Digraph graph;
    final BigDecimal unit;
    final BigDecimal optimum;
    final BigInteger ways;

    Ladder(Random random) {
      int size = 2 + random.nextInt(40);
      graph = Digraph.firstToLast(size);
      graph.consistent = true;
      unit = new BigDecimal(List.of("0.1", "0.007", "1", "1e17").get(random.nextInt(4)));
      BigDecimal stride =
          unit.multiply(BigDecimal.valueOf(random.nextBoolean() ? 3 : 71234567891L));
      BigDecimal[] least = new BigDecimal[size];
      BigInteger[] counts = new BigInteger[size];
      least[0] = BigDecimal.ZERO;
      counts[0] = BigInteger.ONE;
      for (int to = 1; to < size; to++) {
        for (int arcs = 1 + random.nextInt(3); arcs > 0; arcs--) {
          int from = Math.max(0, to - 1 - random.nextInt(4));
          BigDecimal cost =
              stride
                  .multiply(BigDecimal.valueOf(to - from))
                  .add(unit.multiply(BigDecimal.valueOf(random.nextInt(2))));
          graph.arc(from, to, cost.doubleValue());
          int order = least[to] == null ? -1 : least[from].add(cost).compareTo(least[to]);
          least[to] = order < 0 ? least[from].add(cost) : least[to];
          counts[to] =
              order < 0
                  ? counts[from]
                  : counts[to].add(order == 0 ? counts[from] : BigInteger.ZERO);
        }
      }
      for (int v = 0; v < size && size % 2 == 0; v++) {
        graph.toGoal[v] = stride.multiply(BigDecimal.valueOf(size - 1 - v)).doubleValue();
        graph.toStart[v] = stride.multiply(BigDecimal.valueOf(v)).doubleValue();
      }
      optimum = least[size - 1];
      ways = counts[size - 1];
    }

    /** The units by which a solution is dearer than the optimum. */
    long excess(SearchResult<?> result) {
      double over = result.best().orElseThrow().cost() - optimum.doubleValue();
      return Math.round(over / unit.doubleValue());
    }
  }

  /** Offers the path with the fewest moves, and then hands its context on. */
  private record WarmStart(String then) implements SearchStrategy {
    @Override
    public String name() {
      return "warm-start";
    }

    @Override
    public Promise promise() {
      return Promise.OPTIMAL;
    }

    @Override
    public <S extends State> SearchResult<S> search(SearchContext<S> context) {
      context.improved(Search.of(context.problem()).using("bfs").run().best().get().states());
      return Catalog.installed().strategy(then).search(context);
    }
  }

  private static Search<?> inAnyForm(Ladder ladder, Random random) {
    return Search.of(Form.values()[random.nextInt(Form.values().length)].of(ladder.graph));
  }

  @Test
  void everyOptimalStrategyAgreesWithExactArithmetic() {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      Ladder ladder = new Ladder(random);
      double optimum = ladder.optimum.doubleValue();
      double justUnder = ladder.optimum.subtract(ladder.unit).doubleValue();
      for (String name : OPTIMAL) {
        Search<?> search = inAnyForm(ladder, random).using(name);
        String label = name + " in trial " + trial;
        for (Search<?> exact :
            List.of(search, search.maxCost(optimum), search.using(new WarmStart(name)))) {
          Solved<?> solved = (Solved<?>) exact.run();
          assertThat(ladder.excess(solved)).as(label).isZero();
          assertThat(solved.optimal()).as(label).isTrue();
        }
        assertThat(search.maxCost(justUnder).run()).as(label).isInstanceOf(NoneWithinBound.class);
        if (search.maxExpansions(random.nextInt(20)).run() instanceof LimitReached<?> stopped
            && stopped.best().isEmpty()) {
          assertThat(new BigDecimal(stopped.lowerBound())).isLessThanOrEqualTo(ladder.optimum);
        }
      }
      assertThat(inAnyForm(ladder, random).allOptimal().count()).contains(ladder.ways);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"dfs", "greedy", "wastar", "beam"})
  void aHastyStrategyKeepsToABoundAtTheOptimum(String name) {
    Random random = new Random(2);
    for (int trial = 0; trial < 200; trial++) {
      Ladder ladder = new Ladder(random);
      Search<?> search = inAnyForm(ladder, random).using(name);

      assertThat(ladder.excess(search.maxCost(ladder.optimum.doubleValue()).run())).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "dijkstra", "dfs", "bae"})
  void aLongSumOfTenthsIsWithinItsExactTotal(String name) {
    Digraph stairs = Digraph.firstToLast(100_001);
    stairs.consistent = true;
    IntStream.range(0, 100_000).forEach(step -> stairs.arc(step, step + 1, 0.1));
    Search<?> search = Search.of(Form.PACKED.of(stairs)).using(name);

    assertThat(search.maxCost(10_000).run()).isInstanceOf(Solved.class);
    assertThat(search.maxCost(9_999.9999).run()).isInstanceOf(NoneWithinBound.class);
  }

  @Test
  void aLongSumTiesWithOneMoveOfTheSameCost() {
    Digraph stairs = Digraph.firstToLast(50_001).arc(0, 50_000, 5000);
    IntStream.range(0, 50_000).forEach(step -> stairs.arc(step, step + 1, 0.1));

    assertThat(Search.of(Form.PACKED.of(stairs)).allOptimal().count()).contains(BigInteger.TWO);
  }

  @Test
  void wholeNumbersAreNeverRoundedTogether() {
    assertThat(Costs.isLess(4e15, 4e15 + 1, 1000)).isTrue();
    assertThat(Costs.isLess(0.3, 0.1 + 0.2, 2)).isFalse();
    assertThat(Costs.isLess(0.3, 0.300000001, 2)).isTrue();
  }
}
