package dev.statespace;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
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

  private static final class Counter implements State {
    volatile int value;

    @Override
    public boolean equals(Object other) {
      return other instanceof Counter counter && counter.value == value;
    }

    @Override
    public int hashCode() {
      return value;
    }
  }

  @Test
  void oneObjectForEveryChildIsNamed() {
    Counter scratch = new Counter();
    Problem<Counter> reusing =
        new Problem<>() {
          @Override
          public Counter start() {
            return new Counter();
          }

          @Override
          public boolean isGoal(Counter counter) {
            return counter.value == 1;
          }

          @Override
          public List<Successor<Counter>> successors(Counter counter) {
            scratch.value = counter.value + 1;
            Successor<Counter> up = Successor.of("up", scratch);
            LockSupport.parkNanos(100_000);
            scratch.value = counter.value;
            return List.of(up, Successor.of("stay", scratch));
          }
        };

    assertThatThrownBy(() -> Search.of(reusing).run())
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("several moves give one object");
  }
}
