package dev.statespace;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChangedStatesTest {
  record Lamps(List<List<Boolean>> rows) implements State {}

  /** A move copies the outer list alone, and expanding a state twice undoes the damage. */
  private static final class SharedRows implements Problem<Lamps> {
    @Override
    public Lamps start() {
      return new Lamps(List.of(new ArrayList<>(List.of(false, false))));
    }

    @Override
    public boolean isGoal(Lamps lamps) {
      return lamps.rows().get(0).equals(List.of(true, false));
    }

    @Override
    public List<Successor<Lamps>> successors(Lamps lamps) {
      List<Successor<Lamps>> moves = new ArrayList<>();
      for (int lamp = 0; lamp < 2; lamp++) {
        List<List<Boolean>> rows = new ArrayList<>(lamps.rows());
        rows.get(0).set(lamp, !rows.get(0).get(lamp));
        moves.add(Successor.of("switch", new Lamps(rows)));
      }
      return moves;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "idastar", "iddfs", "idastar:table=off", "dfs"})
  void aSearchDoesNotCallItUnsolvable(String strategy) {
    assertThatThrownBy(() -> Search.of(new SharedRows()).using(strategy).run())
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("a stored state has changed");
  }
}
