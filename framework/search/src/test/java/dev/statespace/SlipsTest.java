package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A slip in the rules is named, however small the space, and never passes for "no path". */
class SlipsTest {
  record Trip(int at, int steps) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Trip that && at == that.at;
    }

    @Override
    public int hashCode() {
      return 31 * at + steps;
    }
  }

  record Tray(List<Integer> tiles, int blank) {
    List<Tray> slideAndUndo() {
      int next = (blank + 1) % tiles.size();
      Collections.swap(tiles, blank, next);
      List<Tray> children = new ArrayList<>(List.of(new Tray(tiles, next)));
      Collections.swap(tiles, blank, next);
      return children;
    }
  }

  static final class Dial {
    int position;
  }

  static Stream<Arguments> slips() {
    return Stream.of(
        slip(
            "has no equals",
            () ->
                StateSpace.from(new StringBuilder("a"))
                    .moves(
                        word ->
                            word.length() < 4
                                ? List.of(new StringBuilder(word).append('a'))
                                : List.of())),
        slip(
            "hashCode that disagrees",
            () ->
                StateSpace.from(new Trip(0, 0))
                    .moves(
                        trip ->
                            trip.at() < 3
                                ? List.of(
                                    new Trip(trip.at() + 1, trip.steps() + 1),
                                    new Trip(trip.at() + 2, trip.steps() + 1))
                                : List.of())),
        slip(
            "moves differ between calls",
            () -> {
              Set<Integer> visited = new HashSet<>();
              return StateSpace.from(0)
                  .moves(
                      n ->
                          Stream.of(n + 1, n + 2).filter(to -> to < 5 && visited.add(to)).toList());
            }),
        slip(
            "moves returned null at the state 1",
            () -> StateSpace.from(0).moves(Map.of(0, List.of(1))::get)));
  }

  static Stream<Arguments> changes() {
    return Stream.of(
        slip(
            "changed it back",
            () ->
                StateSpace.<List<Integer>>from(new ArrayList<>())
                    .moves(
                        path -> {
                          path.add(1);
                          List<List<Integer>> next = List.of(path);
                          path.remove(0);
                          return next;
                        })),
        slip(
            "changed it back",
            () ->
                StateSpace.<List<Integer>>from(new ArrayList<>(List.of(1, 2, 3)))
                    .moves(
                        row -> {
                          List<List<Integer>> next = new ArrayList<>();
                          for (int i = 0; i < 2; i++) {
                            Collections.swap(row, i, i + 1);
                            next.add(row);
                            Collections.swap(row, i, i + 1);
                          }
                          return next;
                        })),
        slip(
            "has changed",
            () ->
                StateSpace.<List<Integer>>from(new ArrayList<>(List.of(1, 2)))
                    .<List<Integer>>successors(
                        (row, sink) -> {
                          Collections.reverse(row);
                          sink.add(row, row);
                          Collections.reverse(row);
                        })),
        slip(
            "changed it back",
            () ->
                StateSpace.from(new Tray(new ArrayList<>(List.of(1, 2, 3)), 0))
                    .moves(Tray::slideAndUndo)),
        slip(
            "has changed",
            () ->
                StateSpace.from(new Dial())
                    .moves(
                        dial -> {
                          dial.position++;
                          return List.of(dial);
                        })));
  }

  private static Arguments slip(String words, Supplier<StateSpace<?, ?>> space) {
    return Arguments.of(words, space);
  }

  @ParameterizedTest
  @MethodSource({"slips", "changes"})
  void everyWayOfAskingNamesTheSlip(String words, Supplier<StateSpace<?, ?>> space) {
    List<Consumer<StateSpace<?, ?>>> questions =
        List.of(
            StateSpace::shortestPath,
            asked -> asked.using("astar").shortestPath(),
            asked -> asked.using("dfs").anyPath(),
            asked -> asked.distances().toMap(),
            asked -> asked.bestPaths().count(),
            StateSpace::onBestPaths);
    for (Consumer<StateSpace<?, ?>> question : questions) {
      assertThatThrownBy(() -> question.accept(space.get().until(state -> false)))
          .isInstanceOf(ProblemException.class)
          .hasMessageContaining(words);
    }
  }

  @Test
  void statesThatAreRightlyComparedByIdentityAreNoSlip() {
    Dial first = new Dial();
    Dial second = new Dial();
    assertThat(
            StateSpace.from(first).moves(dial -> List.of(first, first)).to(second).shortestPath())
        .isEmpty();
  }

  @Test
  void aBlockedMoveMayGiveItsStateBack() {
    List<Integer> jammed = Arrays.asList(2, 4);
    assertThat(
            StateSpace.from(jammed).moves(row -> List.of(row, row)).to(List.of(8)).shortestPath())
        .isEmpty();
  }

  @Test
  void aMoveWithNoWayBackIsNamedUnderTwoWay() {
    var line =
        StateSpace.from(0).moves(n -> n < 3 ? List.of(n + 1, n + 10) : List.of()).to(3).twoWay();
    assertThatThrownBy(line::shortestPath).hasMessageContaining("missing from the predecessors");
  }

  @Test
  void aMoveThatIsListedTwiceMakesOneRoute() {
    assertThat(
            StateSpace.from(1)
                .moves(n -> n < 4 ? List.of(n + 1, 2 * n) : List.of())
                .to(4)
                .bestPaths()
                .map(StateSpace.Route::states))
        .containsExactly(List.of(1, 2, 4), List.of(1, 2, 3, 4));
  }

  @Test
  void aHeuristicThatTheReplayDisprovesGivesNoCount() {
    Digraph graph = Digraph.firstToLast(4).arc(0, 1, 1).arc(1, 3, 1).arc(0, 2, 1).arc(2, 3, 1);
    graph.toGoal = new double[] {3, 0, 9, 0};
    assertThatThrownBy(() -> Search.of(Form.RECORD.of(graph)).allOptimal().count())
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("heuristic");
  }

  @Test
  void aSpacesBoundsAreItsProblemsToo() {
    var line = StateSpace.from(0).moves(n -> List.of(n + 1)).to(14);
    for (var bounded :
        List.of(line.maxMoves(3), line.costs((from, to) -> 0.5).maxMoves(13), line.maxCost(13))) {
      assertThat(Search.of(bounded.problem()).run())
          .isInstanceOf(SearchResult.NoneWithinBound.class);
    }
    assertThat(Search.of(line.maxCost(3).problem()).distances().toMap()).hasSize(4);
    assertThat(Search.of(line.maxMoves(14).problem()).run().best()).isPresent();
  }

  /** It has no equals, so only its key can tell that two are one. */
  private static final class Walker {
    final int place;

    Walker(int place) {
      this.place = place;
    }
  }

  @ParameterizedTest
  @CsvSource({"8, bfs", "8, bibfs", "8, idastar", "1000, astar", "1000, bibfs"})
  void statesWithEqualKeysAreNotAccusedOfDiffering(int places, String strategy) {
    var ring =
        StateSpace.from(new Walker(0))
            .moves(
                walker ->
                    List.of(
                        new Walker((walker.place + 2) % places),
                        new Walker((walker.place + places - 2) % places)))
            .to(new Walker(1))
            .distinctBy(walker -> walker.place)
            .twoWay();

    assertThat(ring.using(strategy).shortestPath()).isEmpty();
  }

  @Test
  void readingAMapInOrderOfAccessIsNoChange() {
    record At(int place, Map<Integer, Integer> next) {}
    Map<Integer, Integer> next = new LinkedHashMap<>(16, 0.75f, true);
    next.putAll(Map.of(0, 1, 1, 2, 2, 0));
    var ring =
        StateSpace.from(new At(0, next))
            .moves(at -> List.of(new At(at.next().get(at.place()), at.next())))
            .until(at -> at.place() == 3);

    assertThat(ring.shortestPath()).isEmpty();
  }
}
