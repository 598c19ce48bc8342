package dev.statespace.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.StateSpace;
import dev.statespace.check.Checker;
import dev.statespace.explore.Explorer;
import java.util.List;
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
}
