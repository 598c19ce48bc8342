package dev.statespace.internal.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import dev.statespace.internal.store.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InternerTest {
  enum Way {
    UP,
    DOWN {}
  }

  sealed interface Piece {}

  record Cell(int row, int column) implements Piece {}

  record Named(String name) implements Piece {}

  record Cart(Cell cell, Way way, Integer run) {}

  record Walker(int row, int column, long keys) {}

  record Reals(double wide, float narrow, byte small, char letter) {}

  record Box<T>(T value) {}

  record Mixed(Piece piece, List<Piece> others, Set<Integer> keys) {}

  record Queues(LinkedList<Integer> list, Deque<Integer> deque) {}

  record Chain(int value, Chain next) {}

  record Board(int[] tiles, char[][] rows, Way[] ways, double[] weights) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Board that
          && Arrays.equals(tiles, that.tiles())
          && Arrays.deepEquals(rows, that.rows)
          && Arrays.equals(ways, that.ways)
          && Arrays.equals(weights, that.weights);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(tiles);
    }
  }

  record Row<T>(T[] cells) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Row<?> that && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(cells);
    }
  }

  /** Every instance has the same hash. */
  record Clash(int value) implements Comparable<Clash> {
    static int comparisons;

    @Override
    public boolean equals(Object other) {
      comparisons++;
      return other instanceof Clash that && value == that.value;
    }

    @Override
    public int hashCode() {
      return 0;
    }

    @Override
    public int compareTo(Clash that) {
      return Integer.compare(value, that.value);
    }
  }

  private static final long[] LONGS = {0, 1, -1, 5, 1 << 14, 1L << 40, -1L << 62, Long.MIN_VALUE};
  private static final double[] REALS = {0, -0.0, 3, -2, 0.1, 1e30, Double.NaN};

  private final Budget budget = new Budget(Long.MAX_VALUE);

  static Stream<Function<Random, Object>> kinds() {
    return Stream.of(
        random -> new Cell(number(random), number(random)),
        random -> new Cart(maybe(random, cell(random)), way(random), maybe(random, number(random))),
        random -> new Walker(random.nextInt(3), number(random), LONGS[random.nextInt(8)]),
        random -> new Reals(real(random), (float) real(random), (byte) number(random), '\uFFFF'),
        random -> new Box<>(LONGS[random.nextInt(8)]),
        random -> new Box<>(text(random, 3)),
        random -> new Box<>(text(random, 40)),
        random -> new Box<>("x".repeat(500 * random.nextInt(4))),
        random -> new Box<>(random.nextBoolean() ? list(random) : new LinkedList<>(list(random))),
        random -> new Box<>(Arrays.asList(way(random), real(random), list(random), cell(random))),
        random -> new Box<>(random.nextBoolean() ? way(random) : piece(random)),
        InternerTest::piece,
        random -> new Mixed(piece(random), List.of(piece(random)), Set.copyOf(list(random))),
        random -> new Queues(new LinkedList<>(list(random)), new LinkedList<>(list(random))),
        InternerTest::chain,
        random ->
            new Board(
                maybe(random, new int[] {number(random)}),
                new char[][] {text(random, 2).toCharArray()},
                new Way[] {way(random)},
                new double[] {real(random)}));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void statesShareAHandleExactlyWhenTheyAreEqual(Function<Random, Object> kind) {
    for (int seed = 0; seed < 4; seed++) {
      Random random = new Random(seed * 7919L);
      Interner interner = like(kind.apply(random));
      Map<Object, Long> handles = new HashMap<>();
      for (int i = 0; i < 400; i++) {
        Object state = kind.apply(random);
        long handle = interner.handleOf(state);
        assertThat(handles.computeIfAbsent(state, first -> handle)).isEqualTo(handle);
        int mark = interner.mark();
        interner.stateOf(interner.handleOf(kind.apply(random)));
        interner.release(mark);
      }
      // More values push the first ones out of the recent, so that those are read from their bytes.
      IntStream.range(0, 2000).forEach(i -> interner.handleOf(kind.apply(random)));
      handles.forEach((state, handle) -> assertThat(interner.stateOf(handle)).isEqualTo(state));
      assertThat(interner.findChanged()).isEmpty();
    }
  }

  @Test
  void aNullEnumAndShortStringsStoreNothing() {
    Interner carts = like(new Cart(new Cell(0, 0), null, 0));
    assertThat(carts.isPortable(carts.handleOf(new Cart(null, Way.DOWN, null)))).isTrue();
    Interner piles = like(new Named("abcdefghij"));
    piles.handleOf(new Named("jihgfedcba"));
    assertThat(piles.mark()).isZero();
  }

  @Test
  void aMaskWithHighBitsIsStoredOnceForAllTheStatesThatHoldIt() {
    Interner interner = like(new Walker(0, 0, 0));
    IntStream.range(0, 1000).forEach(row -> interner.handleOf(new Walker(row, 0, 1L << 63)));
    assertThat(interner.mark()).isOne();
  }

  @Test
  void aNewListIsHandedBackAndAnOldOneIsRebuilt() {
    List<Box<List<Integer>>> states =
        IntStream.range(0, 5000)
            .mapToObj(i -> new Box<>(IntStream.range(i, i + 30).boxed().toList()))
            .toList();
    Interner interner = like(states.get(0));
    long[] handles = states.stream().mapToLong(interner::handleOf).toArray();

    assertThat(((Box<?>) interner.stateOf(handles[4999])).value())
        .isSameAs(states.get(4999).value());
    assertThat(((Box<?>) interner.stateOf(handles[1])).value())
        .isEqualTo(states.get(1).value())
        .isNotSameAs(states.get(1).value());
  }

  @Test
  void aLiteralComesBackAsItself() {
    Interner interner = like(new Named("north"));
    long south = interner.handleOf(new Named("south"));
    assertThat(((Named) interner.stateOf(south)).name()).isSameAs("south");
  }

  @Test
  void aNamedConstantComesBackAsItself() {
    List<Named> towns = IntStream.range(0, 2000).mapToObj(i -> new Named("town " + i)).toList();
    Interner interner = like(towns.get(0));
    long[] handles = towns.stream().mapToLong(interner::handleOf).toArray();
    assertThat(interner.stateOf(handles[1500])).isSameAs(towns.get(1500));
  }

  @Test
  void aLiteralComesBackAsItselfBesideAFieldOfManyStrings() {
    record Turn(String board, String side) {}
    Interner interner = like(new Turn("", "left"));
    IntStream.range(0, 5000).forEach(i -> interner.handleOf(new Turn("board " + i, "left")));
    long right = interner.handleOf(new Turn("", "right"));
    assertThat(((Turn) interner.stateOf(right)).side()).isSameAs("right");
  }

  @Test
  void listsAndArraysKeepTheClassesThatGenericCodeReliesOn() {
    Box<List<Box<LinkedList<Integer>>>> nested =
        new Box<>(List.of(new Box<>(new LinkedList<>(List.of(1)))));
    for (Object start : List.of(nested, new Box<>(List.of()))) {
      Interner interner = like(start);
      assertThat(interner.stateOf(interner.handleOf(nested)))
          .extracting("value", LIST)
          .first()
          .extracting("value")
          .isInstanceOf(LinkedList.class);
    }
    Row<String> row = new Row<>(new String[] {"a"});
    Interner rows = like(row);
    assertThat(((Row<?>) rows.stateOf(rows.handleOf(row))).cells()).isInstanceOf(String[].class);
  }

  @Test
  void collidingObjectsThatCanBeSortedAreNotAllCompared() {
    Interner interner = like(new Clash(0));
    Clash.comparisons = 0;
    assertThat(
            IntStream.range(0, 8000)
                .mapToLong(i -> interner.handleOf(new Clash(i % 4000)))
                .distinct()
                .count())
        .isEqualTo(4000);
    assertThat(Clash.comparisons).isLessThan(8000 * 50);
  }

  @Test
  void aChangeIsFoundInWhatWasHandedOutAndInWhatWasKept() {
    Box<List<Integer>> start = new Box<>(new ArrayList<>(List.of(1, 2)));
    Interner lists = like(start);
    ((List<?>) ((Box<?>) lists.stateOf(lists.handleOf(start))).value()).clear();
    assertThat(lists.findChanged()).contains(List.of());

    Map<Integer, Integer> map = new HashMap<>(Map.of(1, 2));
    Interner maps = like(new Box<>(map));
    map.put(1, 3);
    assertThat(maps.findChanged()).contains(map);
  }

  private static <T> T maybe(Random random, T value) {
    return random.nextInt(3) == 0 ? null : value;
  }

  private static int number(Random random) {
    return new int[] {0, 1, -1, 200, 1 << 25, Integer.MAX_VALUE, Integer.MIN_VALUE}
        [random.nextInt(7)];
  }

  private static double real(Random random) {
    return REALS[random.nextInt(REALS.length)];
  }

  private static Way way(Random random) {
    return maybe(random, Way.values()[random.nextInt(2)]);
  }

  private static Cell cell(Random random) {
    return new Cell(number(random), random.nextInt(2));
  }

  private static Piece piece(Random random) {
    return random.nextBoolean() ? cell(random) : new Named(maybe(random, text(random, 2)));
  }

  private static Chain chain(Random random) {
    return new Chain(random.nextInt(2), random.nextInt(3) == 0 ? null : chain(random));
  }

  private static String text(Random random, int longest) {
    StringBuilder text = new StringBuilder();
    random
        .ints(random.nextInt(longest + 1), 0, 5)
        .forEach(i -> text.append("ab\0é\uD800".charAt(i)));
    return text.toString();
  }

  private static List<Integer> list(Random random) {
    List<Integer> list = new ArrayList<>();
    for (int left = random.nextInt(3); left > 0; left--) {
      list.add(number(random));
    }
    return list;
  }

  private Interner like(Object sample) {
    return Interner.like(sample, InternerTest.class, budget);
  }
}
