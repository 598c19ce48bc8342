package dev.statespace.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.CannotRunException;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.State;
import dev.statespace.StateSpace;
import dev.statespace.Trait;
import dev.statespace.explore.Footprint.Storage;
import dev.statespace.explore.RandomSpace.Census;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExplorerTest {
  /** Room for two bits a state, and for neither a table nor a page of a layer. */
  private static final long TIGHT = 1000;

  /** So many starts that the first layer is shared between threads. */
  private static final RandomSpace WIDE_LAYERS =
      RandomSpace.random(1, 70_000, 110_000, 50_000, false);

  @TempDir Path folder;
  private int folders;

  static Stream<Integer> seeds() {
    return IntStream.range(0, 12).boxed();
  }

  private static RandomSpace small(int seed) {
    boolean twoWay = seed % 3 == 0;
    return RandomSpace.random(seed, 600, twoWay ? 450 : 1100, seed % 2 == 0 ? 4 : 1, twoWay);
  }

  private Explorer<?> onDisk(Explorer<?> explorer) {
    return explorer.onDisk(folder.resolve("search-" + folders++), "test");
  }

  private static void assertCounts(Explorer<?> explorer, Storage storage, Census expected) {
    Exploration<?> found = explorer.countingDeadEnds().run();
    assertThat(found.cutoff()).isEmpty();
    assertThat(found.footprint().storage()).isEqualTo(storage);
    assertThat(Census.of(found)).isEqualTo(expected);
  }

  @Test
  void theRandomNetworksMixDeadEndsWithSolvableStates() {
    Stream<Census> all = seeds().map(seed -> small(seed).expected());
    assertThat(all.filter(c -> c.goals() > 0 && c.deadEnds() > 0)).hasSizeGreaterThan(4);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aTableAgreesWithJGraphTInEveryForm(int seed) {
    RandomSpace network = small(seed);
    Census expected = network.expected();
    for (Problem<?> form :
        List.of(
            Forms.objects(network),
            Forms.records(network),
            Forms.reversibleRecords(network),
            new Forms.Sparse(network),
            new Forms.ThreeWords(network))) {
      assertCounts(Explorer.of(form), Storage.TABLE, expected);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void bitsAgreeWithJGraphTWithAndWithoutPredecessors(int seed) {
    RandomSpace network = small(seed);
    Census expected = network.expected();
    Explorer<?> reversible = Explorer.of(new Forms.ReversibleDense(network));
    assertCounts(reversible, Storage.ONE_BIT, expected);
    assertCounts(reversible.maxMemory(160), Storage.TWO_BITS, expected);
    assertCounts(Explorer.of(new Forms.Dense(network)).maxMemory(160), Storage.TWO_BITS, expected);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void filesAgreeWithJGraphTWhenEveryLayerSpills(int seed) {
    RandomSpace network = small(seed);
    Census expected = network.expected();
    for (Problem<?> form :
        List.of(Forms.records(network), new Forms.Sparse(network), new Forms.ThreeWords(network))) {
      assertCounts(onDisk(Explorer.of(form)).maxMemory(5000), Storage.DISK, expected);
    }
  }

  @Test
  void aOneWayMoveBackToAnEarlyLayerFindsNothingNewOnDisk() {
    RandomSpace lasso = RandomSpace.lasso(70);
    assertCounts(onDisk(Explorer.of(new Forms.Sparse(lasso))), Storage.DISK, lasso.expected());
  }

  @Test
  void severalThreadsGiveTheSameCountsAndTheSameFarthestStates() {
    Census expected = WIDE_LAYERS.expected();
    Explorer<?> dense = Explorer.of(new Forms.ReversibleDense(WIDE_LAYERS)).threads(3);
    assertCounts(dense, Storage.ONE_BIT, expected);
    assertCounts(dense.maxMemory(200_000), Storage.TWO_BITS, expected);
    assertCounts(onDisk(dense).maxMemory(200_000), Storage.DISK, expected);

    List<?> farthest = Explorer.of(new Forms.Sparse(WIDE_LAYERS)).maxDepth(1).run().farthest();
    assertThat(farthest).hasSize(3);
    for (Explorer<?> way : List.of(dense, dense.maxMemory(40_000), onDisk(dense))) {
      assertThat(way.maxDepth(1).run().farthest()).isEqualTo(farthest);
    }
  }

  @Test
  void onlyAThreadSafeProblemIsCalledFromOtherThreads() {
    Map<Storage, UnaryOperator<Explorer<?>>> ways =
        Map.of(
            Storage.ONE_BIT,
            way -> way,
            Storage.TWO_BITS,
            way -> way.maxMemory(60_000),
            Storage.DISK,
            this::onDisk);
    ways.forEach(
        (storage, way) -> {
          assertThat(callers(Set.of(Trait.THREAD_SAFE), way, storage))
              .as("%s", storage)
              .hasSizeGreaterThan(1);
          assertThat(callers(Set.of(), way, storage)).containsExactly(Thread.currentThread());
        });
  }

  private static Set<Thread> callers(
      Set<Trait> traits, UnaryOperator<Explorer<?>> way, Storage storage) {
    AtomicBoolean begun = new AtomicBoolean();
    Set<Thread> callers = ConcurrentHashMap.newKeySet();
    Problem<Packed> watched =
        new Forms.Dense(RandomSpace.random(2, 140_000, 0, 60_000, false)) {
          @Override
          public Set<Trait> traits() {
            return traits;
          }

          @Override
          public void successors(long state, Moves moves) {
            if (begun.get() && callers.add(Thread.currentThread()) && !traits.isEmpty()) {
              // The first caller waits, or it might do all the work before another has started.
              long deadline = System.nanoTime() + 10_000_000_000L;
              while (callers.size() < 2 && System.nanoTime() < deadline) {
                Thread.yield();
              }
            }
          }
        };
    Explorer<?> explorer =
        way.apply(Explorer.of(watched)).threads(2).onLayer((depth, states) -> begun.set(true));
    assertThat(explorer.run().footprint().storage()).isEqualTo(storage);
    return callers;
  }

  @Test
  void theFarthestStateIsTheEndOfAPath() {
    Exploration<Forms.Numbered> found = Explorer.of(Forms.records(RandomSpace.lasso(9))).run();
    assertThat(found.farthest()).containsExactly(new Forms.Numbered(8));
    assertThat(found.radius()).isEqualTo(8);
    assertThat(found.states()).isEqualTo(9);
    assertThat(found.branchingFactor()).isEqualTo(1);
    assertThat(found.deadEnds()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void goingBackwardCountsTheStatesByTheirDistanceToAGoal(int seed) {
    RandomSpace network = small(seed);
    for (Problem<?> form :
        List.of(
            Forms.reversibleRecords(network),
            new Forms.ReversibleDense(network),
            new Forms.ThreeWords(network))) {
      Exploration<?> found = Explorer.backwardFromGoals(form).countingDeadEnds().run();
      assertThat(found.layers()).isEqualTo(network.expectedBackward());
      assertThat(found.deadEnds()).hasValue(0);
    }
  }

  @Test
  void oneWayMovesWithoutPredecessorsCannotBeExploredBackward() {
    assertThatThrownBy(() -> Explorer.backwardFromGoals(Forms.records(RandomSpace.lasso(3))))
        .isInstanceOf(CannotRunException.class)
        .hasMessageContaining("Reversible");
  }

  @Test
  void goingBackwardFromOneOfTwoGoalsIsRefusedUnlessBothAreListed() {
    var line =
        StateSpace.from(0)
            .moves(at -> Stream.of(at - 1, at + 1).filter(to -> to >= 0 && to <= 9).toList())
            .twoWay();
    assertThatThrownBy(Explorer.backwardFromGoals(line.until(at -> at % 9 == 0).problem())::run)
        .isInstanceOf(CannotRunException.class)
        .hasMessageContaining("another at depth 9");
    assertThat(Explorer.backwardFromGoals(line.toAny(List.of(0, 9)).problem()).run().layers())
        .containsExactly(2L, 2L, 2L, 2L, 2L);
  }

  @Test
  void aHugeIndexWithFewReachableStatesAllocatesLittle() {
    Problem<Packed> huge =
        new Forms.Dense(RandomSpace.lasso(50)) {
          @Override
          public long indexSize() {
            return 1L << 31;
          }
        };
    Exploration<?> found = Explorer.of(huge).run();
    assertThat(found.states()).isEqualTo(50);
    assertThat(found.footprint().peakBytes()).isLessThan(10_000);
  }

  @Test
  void anExceptionInThePluginNamesTheStateInEveryStorage() {
    Explorer<?> broken =
        Explorer.of(
            new Forms.Dense(RandomSpace.lasso(9)) {
              @Override
              public void successors(long state, Moves moves) {
                moves.add(stateAt(index(state) + 1), 1 / (int) (5 - index(state)));
              }

              @Override
              public String draw(Packed state) {
                return "node " + index(state.bits());
              }
            });
    for (Explorer<?> way : List.of(broken, broken.maxMemory(TIGHT), onDisk(broken))) {
      assertThatThrownBy(way::run)
          .isInstanceOf(ProblemException.class)
          .hasMessageContaining("node 5")
          .hasCauseInstanceOf(ArithmeticException.class);
    }
  }

  @Test
  void aBrokenIndexIsAnErrorAndNotAWrongCount() {
    Problem<Packed> tooSmall =
        new Forms.Dense(RandomSpace.lasso(9)) {
          @Override
          public long indexSize() {
            return 8;
          }
        };
    Problem<Packed> noInverse =
        new Forms.Dense(RandomSpace.lasso(9)) {
          @Override
          public long stateAt(long index) {
            return index;
          }
        };
    assertThatThrownBy(Explorer.of(tooSmall)::run).hasMessageContaining("the index 8 is not");
    assertThatThrownBy(Explorer.of(noInverse).maxMemory(TIGHT)::run)
        .hasMessageContaining("must undo index()");
  }

  @Test
  void statesThatCannotBePackedAreRefusedBeforeTheFolderIsMade() {
    record Keys(Set<Integer> held) implements State {}
    var rules = new RichStatesTest.Rules<>(new Keys(Set.of()), List::of, keys -> false);
    assertThatThrownBy(onDisk(Explorer.of(rules))::run)
        .isInstanceOf(CannotRunException.class)
        .hasMessageContaining("is not a record");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aKeyMergesStatesOrIsRefused() {
    var line =
        StateSpace.from(0)
            .moves(n -> IntStream.of(n - 1, n + 1).filter(next -> next * next < 9).boxed().toList())
            .to(2)
            .distinctBy(Math::abs);

    assertThat(Explorer.of(line.problem()).run().layers()).containsExactly(1L, 1L, 1L);
    assertThat(Explorer.backwardFromGoals(line.twoWay().problem()).run().layers())
        .containsExactly(1L, 1L, 1L);
    assertThatThrownBy(onDisk(Explorer.of(line.problem()))::run)
        .isInstanceOf(CannotRunException.class)
        .hasMessageContaining("distinctBy");
  }

  @Test
  void aRewardMayBeNegative() {
    var ring = StateSpace.from(0).moves(n -> List.of(1 - n)).rewards((n, next) -> -1);

    assertThat(Explorer.of(ring.problem()).run().layers()).containsExactly(1L, 1L);
  }
}
