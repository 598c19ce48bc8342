package dev.statespace.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Batch;
import dev.statespace.Limit;
import dev.statespace.LimitException;
import dev.statespace.ProblemException;
import dev.statespace.Trait;
import dev.statespace.internal.pattern.ListedArcs.Arc;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuildersTest {
  @TempDir Path cache;

  @ParameterizedTest
  @CsvSource({"true,1", "true,0.25", "true,90", "false,1", "false,0.25"})
  void distancesMatchBellmanFordOnRandomGraphs(boolean dense, double unit) {
    Random random = new Random(1);
    for (int round = 0; round < 15; round++) {
      int size = 1 + random.nextInt(60);
      List<Arc> arcs =
          Stream.generate(
                  () ->
                      new Arc(random.nextInt(size), random.nextInt(size), unit * random.nextInt(4)))
              .limit(2L * size)
              .toList();
      double[] expected = new double[size];
      Arrays.fill(expected, 1, size, Double.POSITIVE_INFINITY);
      for (int pass = 0; pass < size; pass++) {
        for (Arc arc : arcs) {
          expected[arc.from()] = Math.min(expected[arc.from()], arc.cost() + expected[arc.to()]);
        }
      }
      GoalDistances table =
          build(dense ? new ListedArcs.Dense(size, arcs) : new ListedArcs(size, arcs), 1);
      assertThat(LongStream.range(0, size).mapToDouble(table::of).toArray()).isEqualTo(expected);
    }
  }

  @Test
  void withNoGoalEveryStateIsADeadEnd() {
    ListedArcs goalless =
        new ListedArcs(3, ListedArcs.chain(3, 1)) {
          @Override
          public List<Packed> goals() {
            return List.of();
          }
        };

    assertThat(build(goalless, 1).of(0)).isInfinite();
  }

  @Test
  void aDenseTableTakesAByteAStateWhileItsDistancesFit() {
    GoalDistances fitting = build(new ListedArcs.Dense(255, ListedArcs.chain(255, 1)), 1);
    assertThat(fitting).isInstanceOf(ByteDistances.class);
    assertThat(fitting.of(254)).isEqualTo(254);
    assertThat(build(new ListedArcs.Dense(256, ListedArcs.chain(256, 1)), 1).of(255))
        .isEqualTo(255);
  }

  @Test
  void manyThreadsBuildTheExactTable() {
    Switches.visitors.clear();
    GoalDistances table = build(new Switches(), 8);
    assertThat(Switches.visitors).hasSizeGreaterThan(1);
    assertThat(LongStream.range(0, Switches.SIZE))
        .isNotEmpty()
        .filteredOn(state -> table.of(state) != Switches.distance(state))
        .isEmpty();
  }

  @Test
  void anAbstractionThatIsNotThreadSafeStaysOnOneThread() {
    Thread caller = Thread.currentThread();
    Switches.visitors.clear();
    build(
        new Switches() {
          @Override
          public Set<Trait> traits() {
            return Set.of();
          }
        },
        8);
    assertThat(Switches.visitors).containsExactly(caller);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anInterruptStopsTheBuildAndStoresNothing(boolean dense) {
    Batch batch = new Batch(1, 4);
    List<String> lines = new ArrayList<>();
    batch.onProgress(
        line -> {
          lines.add(line);
          Thread.currentThread().interrupt();
        });
    PackedReversible rules =
        dense ? new Switches() : new ListedArcs(5000, ListedArcs.chain(5000, 1));
    assertThatThrownBy(
            () -> Tables.stored(Abstraction.of("lamps", rules), "1", batch.withCache(cache)))
        .isInstanceOfSatisfying(
            LimitException.class, stop -> assertThat(stop.limit()).isEqualTo(Limit.INTERRUPTED));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(lines).singleElement().asString().contains("lamps", "distance 0");
    assertThat(cache).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
  void anIllegalCostIsAnErrorThatNamesTheState(double cost) {
    List<Arc> arcs = List.of(new Arc(1, 0, cost));
    for (ListedArcs rules : List.of(new ListedArcs(2, arcs), new ListedArcs.Dense(2, arcs))) {
      assertThatThrownBy(() -> build(rules, 1))
          .isInstanceOf(ProblemException.class)
          .hasMessageContainingAll("the abstraction test", "0x1");
    }
  }

  @Test
  void anIndexOutOfRangeIsAnError() {
    ListedArcs rules =
        new ListedArcs.Dense(3, ListedArcs.chain(3, 1)) {
          @Override
          public long indexSize() {
            return 2;
          }
        };
    assertThatThrownBy(() -> build(rules, 1))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("has 2 indexes, but gives 2");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void anIndexWithoutItsInverseStillGivesTheExactTable(int goalsIndex) {
    ListedArcs rules =
        new ListedArcs.Dense(5, ListedArcs.chain(5, 1)) {
          @Override
          public long index(long state) {
            return (2 * state + goalsIndex) % 5;
          }
        };
    assertThat(LongStream.range(0, 5).mapToDouble(build(rules, 1)::of).toArray())
        .containsExactly(0, 1, 2, 3, 4);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aBuildStopsAtTheLimitOnMemory(boolean dense) {
    ListedArcs rules = dense ? new Switches() : new ListedArcs(50_000, ListedArcs.chain(50_000, 1));
    Batch batch = new Batch(1, 1).withMaxMemory(100_000);
    ListedArcs.EXPANSIONS.set(0);
    assertThatThrownBy(() -> Tables.inBatch(Abstraction.of("large", rules), batch))
        .isInstanceOfSatisfying(
            LimitException.class, stop -> assertThat(stop.limit()).isEqualTo(Limit.MEMORY))
        .hasMessageContainingAll("large", "100000 bytes");
    assertThat(ListedArcs.EXPANSIONS).hasValueLessThan(100_000 / 16);
  }

  @Test
  void theLimitCoversABatchsTablesTogether() {
    Batch batch = new Batch(1, 1).withMaxMemory(300);
    ListedArcs rules = new ListedArcs.Dense(200, ListedArcs.chain(200, 1));
    assertThat(Tables.inBatch(Abstraction.of("first", rules), batch).of(199)).isEqualTo(199);
    assertThatThrownBy(() -> Tables.inBatch(Abstraction.of("second", rules), batch))
        .isInstanceOfSatisfying(
            LimitException.class, stop -> assertThat(stop.limit()).isEqualTo(Limit.MEMORY));
  }

  private GoalDistances build(PackedReversible rules, int threads) {
    return Tables.inBatch(Abstraction.of("test", rules), new Batch(1, threads));
  }

  /** Switches to turn off: bit 0 is free to flip, the other even bits cost 2 and the odd ones 1. */
  private static class Switches extends ListedArcs.Dense {
    static final int BITS = 19;
    static final int SIZE = 1 << BITS;
    static final Set<Thread> visitors = ConcurrentHashMap.newKeySet();

    Switches() {
      super(0, List.of());
    }

    static int distance(long state) {
      return Long.bitCount(state & 0xAAAAA) + 2 * Long.bitCount(state & 0x55554);
    }

    @Override
    public void predecessors(long state, Moves moves) {
      visitors.add(Thread.currentThread());
      for (int bit = 0; bit < BITS; bit++) {
        moves.add(state ^ 1L << bit, bit, distance(1L << bit));
      }
    }

    @Override
    public long indexSize() {
      return SIZE;
    }

    @Override
    public Object goalKey() {
      return BITS;
    }

    @Override
    public Set<Trait> traits() {
      return Set.of(Trait.THREAD_SAFE);
    }
  }
}
