package dev.statespace.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.SearchResult;
import dev.statespace.StateSpace;
import dev.statespace.check.Checker;
import dev.statespace.explore.Explorer;
import dev.statespace.plugin.Catalog;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A project that depends on core alone has the libraries below it. */
class LibrariesTest {
  @Test
  void theProblemOfAStateSpaceCanBeCheckedAndExplored() {
    StateSpace<Integer, Integer> ring =
        StateSpace.from(0).moves(n -> List.of((n + 1) % 6, (n + 5) % 6));

    assertThat(Checker.of(ring.to(3).twoWay().problem()).run().findings()).isEmpty();
    assertThat(Explorer.of(ring.problem()).run().layers()).containsExactly(1L, 2L, 2L, 1L);
  }

  @Test
  void aConfiguredSearchKeepsWhatASpaceSaysForItself() {
    ConfiguredSearch configured =
        ConfiguredSearch.of(
            Catalog.installed(),
            SearchOptions.none().with("strategy", "bae"),
            Configuration.empty());
    StateSpace<Integer, Integer> line =
        StateSpace.from(0)
            .moves(n -> List.of(n - 1, n + 1))
            .twoWay()
            .to(14)
            .guidedByConsistent(n -> Math.abs(14 - n))
            .drawnAs(n -> "km " + n);

    var solved = configured.solve(line);

    assertThat(solved.statistics().strategy()).isEqualTo("bae");
    assertThat(line.route(solved.best().orElseThrow()).end()).isEqualTo(14);
    assertThat(line.problem().draw(line.problem().start())).isEqualTo("km 0");
    assertThat(configured.solve(line.maxMoves(3))).isInstanceOf(SearchResult.NoneWithinBound.class);
    assertThat(
            configured
                .solve(line.using(Catalog.installed().strategy("bfs")))
                .statistics()
                .strategy())
        .isEqualTo("bfs");
  }

  @Test
  void anExplorationInMemoryHandsTheRulesOnlyTheirOwnObjects() {
    record Cell(int row, int column) {}
    Set<Cell> made = Collections.newSetFromMap(new IdentityHashMap<>());
    UnaryOperator<Cell> making = cell -> made.add(cell) ? cell : null;
    StateSpace<Cell, Cell> square =
        StateSpace.from(making.apply(new Cell(0, 0)))
            .moves(
                at -> {
                  assertThat(made.contains(at)).isTrue();
                  return Stream.of(
                          new Cell(at.row() + 1, at.column()), new Cell(at.row(), at.column() + 1))
                      .filter(next -> next.row() < 80 && next.column() < 80)
                      .map(making)
                      .toList();
                })
            .until(at -> made.contains(at) && at.row() == 39 && at.column() == 79);

    var exploration = Explorer.of(square.problem()).countingDeadEnds().farthest(1).run();

    assertThat(exploration.states()).isEqualTo(80 * 80);
    assertThat(exploration.deadEnds()).hasValue(40 * 80);
    assertThat(made.contains(exploration.farthest().get(0).value())).isTrue();
  }
}
