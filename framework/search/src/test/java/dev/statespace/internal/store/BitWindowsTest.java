package dev.statespace.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BitWindowsTest {
  private final Random random = new Random(1);

  /** Up to five runs of up to six bits, anywhere. */
  private long someRuns() {
    long bits = 0;
    for (int run = random.nextInt(5); run >= 0; run--) {
      bits |= ((2L << random.nextInt(6)) - 1) << random.nextInt(Long.SIZE);
    }
    return bits;
  }

  private long[] handles(long sample, long differences) {
    return LongStream.generate(() -> sample ^ (random.nextLong() & differences))
        .limit(100)
        .distinct()
        .toArray();
  }

  @Test
  void distinctHandlesHaveDistinctIndexesWithinTheSize() {
    for (int round = 0; round < 500; round++) {
      long sample = someRuns();
      long differences = someRuns();
      BitWindows windows = new BitWindows(sample, differences);

      assertThat(Arrays.stream(handles(sample, differences)).map(windows::index))
          .doesNotHaveDuplicates()
          .allMatch(index -> index >= 0 && index < windows.indexSize());
    }
  }

  @Test
  void extendedWindowsKeepEveryIndex() {
    int extended = 0;
    for (int round = 0; round < 2000; round++) {
      long sample = someRuns();
      long differences = someRuns();
      BitWindows windows = new BitWindows(sample, differences);
      BitWindows wider = windows.extendedTo(sample ^ 1L << random.nextInt(Long.SIZE));
      if (wider != null && wider.indexSize() > windows.indexSize()) {
        extended++;
        for (long handle : handles(sample, differences)) {
          assertThat(wider.index(handle)).isEqualTo(windows.index(handle));
        }
      }
    }
    assertThat(extended).isGreaterThan(10);
  }
}
