package dev.statespace.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StateTableTest {
  private record Indexes(long indexSize) implements Numbering {
    @Override
    public long index(long handle) {
      return handle;
    }

    @Override
    public RuntimeException outOfRange(long handle) {
      return new IndexOutOfBoundsException(handle);
    }
  }

  private final Budget budget = new Budget(Long.MAX_VALUE);

  @ParameterizedTest
  @ValueSource(longs = {Numbering.SPARSE, Numbering.GROWING, 100_000})
  void agreesWithAHashMapBeforeAndAfterItGoesFlat(long indexSize) {
    StateIds ids = new StateIds(new Indexes(indexSize), budget);
    StateSet set = new StateSet(new Indexes(indexSize), budget);
    Map<Long, Integer> expected = new HashMap<>();
    Random random = new Random(1);

    for (int step = 0; step < 100_000; step++) {
      long state = random.nextInt(step + 1);
      Integer known = expected.putIfAbsent(state, expected.size());
      assertThat(set.contains(state)).isEqualTo(known != null);
      assertThat(set.add(state)).isEqualTo(known == null);
      assertThat(ids.add(state)).isEqualTo(known != null ? known : -expected.size());
      assertThat(ids.state(ids.find(state))).isEqualTo(state);
    }
  }

  @Test
  void aSmallSearchDoesNotPayForALargeSpace() {
    StateIds ids = new StateIds(new Indexes(100_000_000), budget);

    LongStream.range(0, 1000).forEach(i -> ids.add(i * 9973));

    assertThat(budget.peak()).isLessThan(20_000);
  }

  @Test
  void aColumnKeepsItsValuesWhenOneNeedsAllSixtyFourBits() {
    LongColumn column = new LongColumn(budget);
    LongStream.range(0, 70_000).forEach(i -> column.add(i * 60_000));

    column.add(-1);

    assertThat(IntStream.range(0, 70_000)).allMatch(i -> column.get(i) == i * 60_000L);
    assertThat(column.get(70_000)).isEqualTo(-1);
  }

  @Test
  void aRegistryForgetsOnlyItsNewestEntriesEvenWhenHashesCollide() {
    ObjectRegistry<Integer> registry = new ObjectRegistry<>(budget);
    IntStream.range(0, 300).forEach(i -> registry.intern(i, i % 7));

    registry.release(100);

    assertThat(IntStream.range(0, 100)).allMatch(i -> registry.find(i, i % 7) == i);
    assertThat(IntStream.range(100, 300)).allMatch(i -> registry.find(i, i % 7) < 0);
  }
}
