package dev.statespace.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.State;
import java.util.List;
import org.junit.jupiter.api.Test;

class SnapshotTest {
  record Board(List<long[]> rows) implements State {}

  @Test
  void aStateWeighsWhatItDoesNotShareWithItsParent() {
    long[] shared = new long[100_000];
    Board parent = new Board(List.of(shared, new long[1000]));
    Board child = new Board(List.of(shared, new long[1000]));

    assertThat(Snapshot.bytesNotShared(child, parent)).isBetween(8000L, 8200L);
  }
}
