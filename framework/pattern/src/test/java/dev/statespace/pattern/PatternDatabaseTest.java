package dev.statespace.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Batch;
import dev.statespace.Heuristic;
import dev.statespace.Limit;
import dev.statespace.ProblemException;
import dev.statespace.Reversible;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class PatternDatabaseTest {
  private final Batch batch = new Batch(1, 1);

  record Dials(int left, int right) implements State {}

  /** A dial turns down by one at a cost of 1, or by five at a cost of 2. */
  record Countdown(int left, int right) implements Reversible<Dials> {
    private static final int[][] TURNS = {{1, 0, 1}, {0, 1, 1}, {5, 0, 2}, {0, 5, 2}};

    @Override
    public Dials start() {
      return new Dials(left, right);
    }

    @Override
    public boolean isGoal(Dials dials) {
      return goals().contains(dials);
    }

    @Override
    public List<Dials> goals() {
      return List.of(new Dials(0, 0));
    }

    @Override
    public List<Successor<Dials>> successors(Dials dials) {
      return turns(dials, -1);
    }

    @Override
    public List<Successor<Dials>> predecessors(Dials dials) {
      return turns(dials, 1);
    }

    private List<Successor<Dials>> turns(Dials dials, int sign) {
      List<Successor<Dials>> moves = new ArrayList<>();
      for (int[] turn : TURNS) {
        Dials next = new Dials(dials.left + sign * turn[0], dials.right + sign * turn[1]);
        if (next.left >= 0 && next.left <= left && next.right >= 0 && next.right <= right) {
          moves.add(Successor.of("turn", next, turn[2]));
        }
      }
      return moves;
    }
  }

  @Test
  void aTableServesAloneAsAMaximumAndAsASum() {
    PatternDatabase oneDial = PatternDatabase.of("dial", new Countdown(20, 0), Dials::left, batch);
    Heuristic<Dials> left = oneDial.heuristic(Dials::left);
    Heuristic<Dials> right = oneDial.heuristic(Dials::right);
    Dials dials = new Dials(13, 6);
    assertThat(left.estimate(dials)).isEqualTo(7);
    assertThat(right.estimate(dials)).isEqualTo(3);
    assertThat(Heuristics.max(List.of(right, left)).estimate(dials)).isEqualTo(7);
    assertThat(Heuristics.sum(List.of(right, left)).estimate(dials)).isEqualTo(10);
    assertThat(oneDial.distance(21)).isInfinite();
  }

  @Test
  void anExactSumLeadsASearchStraightToTheGoal() {
    PatternDatabase oneDial = PatternDatabase.of("dial", new Countdown(20, 0), Dials::left, batch);
    Heuristic<Dials> sum =
        Heuristics.sum(List.of(oneDial.heuristic(Dials::left), oneDial.heuristic(Dials::right)));
    SearchResult<Dials> result = Search.of(new Countdown(13, 6)).using("astar").guidedBy(sum).run();
    assertThat(result.best().orElseThrow().cost()).isEqualTo(10);
    assertThat(result.statistics().expanded()).isEqualTo(7);
  }

  /** A road to 0, whose tolls come from a function and from the first of a set. */
  record Road(IntUnaryOperator toll, SortedSet<Integer> factors) implements Reversible<Dials> {
    static final int LENGTH = 2000;

    @Override
    public Dials start() {
      return new Dials(LENGTH, 0);
    }

    @Override
    public boolean isGoal(Dials at) {
      return at.left == 0;
    }

    @Override
    public List<Dials> goals() {
      return List.of(new Dials(0, 0));
    }

    @Override
    public List<Successor<Dials>> successors(Dials at) {
      throw new AssertionError("a table is built backward");
    }

    @Override
    public List<Successor<Dials>> predecessors(Dials at) {
      int from = at.left + 1;
      int cost = toll.applyAsInt(from) * factors.first();
      return from > LENGTH ? List.of() : List.of(Successor.of("on", new Dials(from, 0), cost));
    }

    double length(Batch batch) {
      return PatternDatabase.of("road", this, Dials::left, batch).distance(LENGTH);
    }
  }

  @Test
  void rulesThatDifferOnlyInALambdaOrInASetsOrderShareNoTable() {
    TreeSet<Integer> factors = new TreeSet<>(List.of(1, 3));
    IntUnaryOperator flat = at -> 1;
    assertThat(new Road(at -> at > 1900 ? 9 : 1, factors).length(batch)).isEqualTo(2800);
    assertThat(new Road(flat, factors).length(batch)).isEqualTo(2000);
    assertThat(new Road(flat, factors.descendingSet()).length(batch)).isEqualTo(6000);
  }

  @Test
  void aBatchBuildsOneTableForEqualAbstractions() {
    List<String> builds = new ArrayList<>();
    batch.onProgress(builds::add);
    for (int i = 0; i < 3; i++) {
      PatternDatabase.of("dial", new Countdown(20, 0), Dials::left, batch);
    }
    assertThat(builds).hasSize(1);
  }

  @Test
  void aSearchStopsAtItsLimitOnMemoryWhileATableIsBuilt() {
    Road road = new Road(at -> 1, new TreeSet<>(List.of(1)));
    HeuristicFactory factory =
        HeuristicFactory.of(
            "dials",
            "road",
            "",
            Countdown.class,
            (problem, tables) ->
                PatternDatabase.of("road", road, Dials::left, tables).heuristic(Dials::right));
    Search<Dials> search =
        Search.of(new Countdown(1, 0))
            .using("idastar")
            .guidedBy(new Configured<>(factory, Options.parse(factory, "")));
    assertThat(search.maxMemory(100_000).run())
        .isInstanceOfSatisfying(
            SearchResult.LimitReached.class,
            stop -> assertThat(stop.limit()).isEqualTo(Limit.MEMORY));
    assertThat(search.maxMemory(10_000_000).run().best()).isPresent();
  }

  @Test
  void twoStatesWithOneNumberAreAnError() {
    assertThatThrownBy(() -> PatternDatabase.of("dials", new Countdown(1, 1), Dials::left, batch))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("dials", "Dials[left=0, right=0]", "Dials[left=0, right=1]");
  }

  @Test
  void aCombinationIsPackedOrConsistentOnlyIfAllItsPartsAre() {
    PackedHeuristic plain = state -> 1;
    PackedHeuristic consistent = PackedHeuristic.consistent(state -> state);
    Heuristic<Packed> boxed = Heuristic.consistent(state -> 2);
    assertThat(Heuristics.sum(List.of(consistent, consistent, consistent)))
        .isInstanceOfSatisfying(
            PackedHeuristic.class, sum -> assertThat(sum.estimate(4)).isEqualTo(12))
        .matches(Heuristic::isConsistent);
    assertThat(Heuristics.max(List.of(consistent, plain)).isConsistent()).isFalse();
    assertThat(Heuristics.max(List.of(consistent, boxed)))
        .isNotInstanceOf(PackedHeuristic.class)
        .matches(Heuristic::isConsistent);
    assertThat(Heuristics.<Packed>max(List.of()).estimate(new Packed(9))).isZero();
  }
}
