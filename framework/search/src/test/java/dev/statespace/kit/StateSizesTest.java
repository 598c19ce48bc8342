package dev.statespace.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.packed.Packed;
import dev.statespace.packed.Wide;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The expected sizes are HotSpot's: a header of 12 bytes, or 16 for an array, padded to 8. */
class StateSizesTest {
  record Board(int[] walls, String pieces) {}

  record History(History before) {}

  private final StateSizes unshared = new StateSizes(List.of(), 4);

  @Test
  void aStateIsItsOwnBytesAndThoseOfItsParts() {
    assertThat(unshared.of(new Packed(1))).isEqualTo(24);
    assertThat(unshared.of(new Wide(1, 2, 3))).isEqualTo(16 + 40);
    assertThat(unshared.of(new Board(new int[100], "x".repeat(64)))).isEqualTo(24 + 416 + 24 + 80);
    assertThat(unshared.of(List.of(1.0, 2.0, 3.0))).isEqualTo(24 + 32 + 3 * 24);
  }

  @Test
  void whatItSharesWithAStartIsFree() {
    int[] walls = new int[10_000];
    StateSizes sizes = new StateSizes(List.of(new Board(walls, "ab")), 4);

    assertThat(sizes.of(new Board(walls, "ba"))).isEqualTo(24 + 24 + 24);
  }

  @Test
  void aPartThatIsHeldTwiceCountsOnce() {
    long[] row = new long[1000];

    assertThat(unshared.of(new long[][] {row, row})).isEqualTo(24 + 8016);
  }

  @Test
  void aLongChainIsNotFollowed() {
    History history = null;
    for (int i = 0; i < 100_000; i++) {
      history = new History(history);
    }
    assertThat(unshared.of(history)).isLessThan(100);
  }
}
