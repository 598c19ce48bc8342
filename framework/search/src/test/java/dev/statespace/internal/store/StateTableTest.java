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
  @ValueSource(longs = {Numbering.SPARSE, 100_000})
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

  /** The bits that vary come in one by one, so that each guess at them is outgrown. */
  @ParameterizedTest
  @ValueSource(longs = {0x3FF_0000_03FFL, 0x8000_00F0_0F00_F0F7L, 0x1111_1111_1111_1111L, -1})
  void agreesWithAHashMapAsMoreBitsVary(long varying) {
    StateIds ids = new StateIds(new Indexes(Numbering.SPARSE), budget);
    StateSet set = new StateSet(new Indexes(Numbering.SPARSE), budget);
    Map<Long, Integer> expected = new HashMap<>();
    Random random = new Random(1);
    long mask = 0;

    for (int step = 0; step < 60_000; step++) {
      mask |= step % 2500 == 0 ? Long.lowestOneBit(varying & ~mask) : 0;
      long[] states = {random.nextLong() & mask ^ 0x5A5A, random.nextLong() & mask ^ 0x5A5A};
      for (long state : states) {
        assertThat(set.contains(state)).isEqualTo(ids.find(state) >= 0);
      }
      int before = expected.size();
      for (long state : states) {
        Integer known = expected.putIfAbsent(state, expected.size());
        assertThat(ids.add(state)).isEqualTo(known != null ? known : -expected.size());
      }
      assertThat(set.addAll(states, 2, new int[2])).isEqualTo(expected.size() - before);
    }
    assertThat(expected).allSatisfy((state, id) -> assertThat(set.state(id)).isEqualTo(state));
  }

  @Test
  void rowsAndColumnsNeedNoHashTable() {
    StateSet set = new StateSet(new Indexes(Numbering.SPARSE), budget);

    LongStream.range(0, 1_000_000).forEach(i -> set.add(i / 1000 << 16 | i % 1000));

    assertThat(budget.peak()).isLessThan(5L * set.size());
  }

  @Test
  void aSearchPaysOnlyForThePagesThatItVisits() {
    StateIds ids = new StateIds(new Indexes(100_000_000), budget);
    LongStream.range(0, 200_000).forEach(i -> ids.add(50_000_000 + i));

    assertThat(budget.peak()).isLessThan(11L * ids.size());
  }

  @Test
  void aTableGoesBackToHashingWhenItsStatesScatter() {
    StateIds ids = new StateIds(new Indexes(100_000_000), budget);
    LongStream.range(0, 20_000).forEach(ids::add);
    LongStream.range(1, 20_000).forEach(i -> ids.add(i * 4999 + 20_000));

    assertThat(budget.peak()).isLessThan(200L * ids.size());
    assertThat(IntStream.range(0, ids.size())).allMatch(id -> ids.find(ids.state(id)) == id);
  }

  @Test
  void nodesKeepTheirFieldsWhenOneNeedsMoreBits() {
    Nodes nodes = new Nodes(budget);
    for (int id = 0; id < 70_000; id++) {
      nodes.add(id < 40_000 ? id : -id);
      nodes.set(id, id < 60_000 ? id : id / 10.0, ~id);
    }

    assertThat(IntStream.range(0, 70_000))
        .allMatch(id -> nodes.get(id) == (id < 40_000 ? id : -id) && nodes.link(id) == ~id)
        .allMatch(id -> nodes.cost(id) == (id < 60_000 ? id : id / 10.0));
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
    ValueRegistry registry = new ValueRegistry(budget);
    IntStream.range(0, 300).forEach(i -> registry.idOf(i, i % 7, true));

    registry.release(100);

    assertThat(IntStream.range(0, 100)).allMatch(i -> registry.idOf(i, i % 7, true) == i);
    assertThat(IntStream.range(100, 300))
        .allMatch(i -> registry.idOf(399 - i, (399 - i) % 7, true) == i);
  }
}
