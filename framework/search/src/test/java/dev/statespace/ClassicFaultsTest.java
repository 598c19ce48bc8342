package dev.statespace;

import static dev.statespace.fixtures.Counter.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.SearchResult.Solved;
import dev.statespace.SearchResult.Unsolvable;
import dev.statespace.fixtures.Counter;
import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.plugin.Catalog;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes that well-known search libraries make. */
@Timeout(60)
class ClassicFaultsTest {
  static Stream<String> strategies() {
    return Catalog.installed().strategies().stream().map(SearchStrategy::name);
  }

  static Stream<String> forwardStrategies() {
    return strategies().filter(name -> Catalog.installed().strategy(name).needs().isEmpty());
  }

  private static Solved<?> solved(Problem<?> problem, String strategy) {
    return (Solved<?>) Search.of(problem).using(strategy).run();
  }

  @ParameterizedTest
  @EnumSource
  void astarReopensUnderAnInconsistentHeuristic(Form form) {
    Digraph graph = Digraph.firstToLast(4).arc(0, 1, 1).arc(0, 2, 3).arc(1, 2, 1).arc(2, 3, 3);
    graph.toGoal[1] = 4;

    assertThat(solved(form.of(graph), "astar").solution().cost()).isEqualTo(5);
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void aStartThatIsAGoalCostsNothing(String strategy) {
    Digraph graph = Digraph.firstToLast(1).arc(0, 0, 1);
    graph.consistent = true;

    Solved<?> result = solved(Form.RECORD.of(graph), strategy);

    assertThat(result.solution().cost()).isZero();
    assertThat(result.solution().actions()).isEmpty();
    assertThat(result.optimal()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void anUnsolvableSpaceWithFreeCyclesEnds(String strategy) {
    Digraph graph = Digraph.firstToLast(5).arc(0, 1, 0).arc(1, 2, 0).arc(2, 0, 0);
    graph.arc(2, 3, 1).arc(3, 1, 1).consistent = true;
    Search<?> search = Search.of(Form.OBJECT.of(graph)).using(strategy);

    assertThat(search.run()).isInstanceOf(Unsolvable.class);
    graph.traits.add(Trait.FEW_TRANSPOSITIONS);
    assertThat(search.run()).isInstanceOf(Unsolvable.class);
  }

  @Test
  void idastarEndsOnAWronglyDeclaredTreeWithManyCycles() {
    Digraph graph = Digraph.firstToLast(501);
    for (int v = 0; v < 500; v++) {
      graph.arc(v, (v + 1) % 500, 1).arc(v, v * 7 % 500, 1).arc(v, (v * 3 + 1) % 500, 1);
    }
    graph.traits.add(Trait.FEW_TRANSPOSITIONS);

    assertThat(Search.of(Form.PACKED.of(graph)).using("idastar").run())
        .isInstanceOf(Unsolvable.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "idastar"})
  void aMillionStepsOverflowNoStack(String strategy) {
    Counter line =
        new Counter(n -> n == 1_000_000, n -> List.of(Successor.of("on", new Counter.At(n + 1))));

    assertThat(solved(line, strategy).solution().actions()).hasSize(1_000_000);
  }

  @ParameterizedTest
  @MethodSource("forwardStrategies")
  void anIllegalCostNamesTheStateAndTheAction(String strategy) {
    for (double cost : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
      Counter problem = new Counter(n -> n == 9, n -> List.of(to(n + 1, n == 2 ? cost : 1)));

      assertThatThrownBy(() -> Search.of(problem).using(strategy).run())
          .isInstanceOf(ProblemException.class)
          .hasMessageContainingAll("'to 3'", "At[number=2]", Numbers.format(cost));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"astar", "idastar", "beam"})
  void anIllegalEstimateNamesTheStateAndTheAction(String strategy) {
    for (double estimate : new double[] {-1, Double.NaN}) {
      Search<Counter.At> search =
          Search.of(Counter.endless()).guidedBy(at -> at.number() == 2 ? estimate : 0);

      assertThatThrownBy(() -> search.using(strategy).run())
          .isInstanceOf(ProblemException.class)
          .hasMessageContainingAll("'to 2'", "At[number=2]", Numbers.format(estimate));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"astar", "idastar", "greedy", "dfbnb"})
  void anInfiniteEstimateMarksADeadEnd(String strategy) {
    Search<Counter.At> search =
        Search.of(Counter.endless()).guidedBy(at -> at.number() > 2 ? Double.POSITIVE_INFINITY : 0);

    assertThat(search.using(strategy).run()).isInstanceOf(Unsolvable.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"astar", "idastar", "dijkstra"})
  void sumsOfCostsDoNotOverflow(String strategy) {
    Digraph graph = Digraph.firstToLast(5).arc(0, 1, 0x1p62).arc(1, 2, 0x1p62).arc(2, 4, 0x1p62);
    graph.arc(0, 3, Double.MAX_VALUE).arc(3, 4, Double.MAX_VALUE).traits.add(Trait.WHOLE_COSTS);

    assertThat(solved(Form.PACKED.of(graph), strategy).solution().cost()).isEqualTo(3 * 0x1p62);
  }

  @Test
  void aPathDearerThanAnyDoubleIsAnErrorAndNotUnsolvable() {
    Digraph graph = Digraph.firstToLast(3).arc(0, 1, Double.MAX_VALUE).arc(1, 2, Double.MAX_VALUE);

    assertThatThrownBy(() -> Search.of(Form.PACKED.of(graph)).run())
        .hasMessageContaining("more than the largest double");
  }

  @Test
  void bfsReportsTheTrueCostAndClaimsNoOptimumWhereCostsDiffer() {
    Digraph graph = Digraph.firstToLast(3).arc(0, 2, 10).arc(0, 1, 1).arc(1, 2, 1);

    Solved<?> result = solved(Form.RECORD.of(graph), "bfs");

    assertThat(result.solution().cost()).isEqualTo(10);
    assertThat(result.optimal()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "iddfs", "bibfs"})
  void countingMovesIsOptimalWhereUndeclaredCostsAreEqual(String strategy) {
    Digraph graph = Digraph.firstToLast(3).arc(0, 1, 2).arc(1, 2, 2);

    assertThat(solved(Form.RECORD.of(graph), strategy).optimal()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"bae", "perimeter"})
  void theFirstMeetingOfTwoFrontiersIsNotTakenForTheBest(String strategy) {
    Digraph graph = Digraph.firstToLast(5).arc(0, 1, 6).arc(1, 4, 6);
    graph.arc(0, 2, 4).arc(2, 3, 3).arc(3, 4, 4).consistent = true;

    assertThat(solved(Form.DENSE.of(graph), strategy).solution().cost()).isEqualTo(11);
  }

  @Test
  void aSolutionThatShowsTheHeuristicTooHighIsNotCalledOptimal() {
    Digraph graph = Digraph.firstToLast(3).arc(0, 1, 1).arc(1, 2, 1);
    graph.toGoal[1] = 50;

    assertThat(solved(Form.RECORD.of(graph), "astar").optimal()).isFalse();
  }

  @Test
  void aFalseDeclarationOfUnitCostsIsNamed() {
    Digraph graph = Digraph.firstToLast(2).arc(0, 1, 2);
    graph.traits.add(Trait.UNIT_COSTS);

    assertThatThrownBy(() -> Search.of(Form.PACKED.of(graph)).using("bfs").run())
        .hasMessageContainingAll("UNIT_COSTS", "'a0' costs 2");
  }

  @Test
  void anExceptionInTheRulesNamesTheStateAndKeepsTheCause() {
    Counter problem = new Counter(n -> false, n -> List.of(to(n + 1 + 0 / (3 - n), 1)));

    assertThatThrownBy(() -> Search.of(problem).run())
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("successors", "At[number=3]")
        .hasCauseInstanceOf(ArithmeticException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "idastar"})
  void aRecordThatHoldsAnArrayIsNamedAndNotSearchedForEver(String strategy) {
    record Cells(int[] values) implements State {}
    Problem<Cells> toggle =
        new Problem<>() {
          @Override
          public Cells start() {
            return new Cells(new int[] {0});
          }

          @Override
          public boolean isGoal(Cells cells) {
            return false;
          }

          @Override
          public List<Successor<Cells>> successors(Cells cells) {
            return List.of(Successor.of("toggle", new Cells(new int[] {1 - cells.values()[0]})));
          }
        };

    assertThatThrownBy(() -> Search.of(toggle).using(strategy).run())
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("values", "array");
  }

  @Test
  void aStrategyCannotReturnAPathThatTheRulesForbid() {
    SearchStrategy cheat =
        new SearchStrategy() {
          @Override
          public String name() {
            return "cheat";
          }

          @Override
          public Promise promise() {
            return Promise.OPTIMAL;
          }

          @Override
          public <S extends State> SearchResult<S> search(SearchContext<S> context) {
            S start = context.problem().start();
            S next = context.expand(start).get(0).state();
            return context.solved(List.of(start, context.expand(next).get(0).state()), true);
          }
        };

    assertThatThrownBy(() -> cheat.solve(new Counter(n -> n == 2, n -> List.of(to(n + 1, 1)))))
        .hasMessageContaining("a move that the rules do not list");
  }
}
