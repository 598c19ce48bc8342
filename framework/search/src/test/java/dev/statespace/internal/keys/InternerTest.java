package dev.statespace.internal.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.internal.store.Budget;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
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

  /** It bends the contract of a list. */
  static final class Unordered extends ArrayList<Integer> {
    Unordered(List<Integer> numbers) {
      super(numbers);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof List<?> that
          && stream().sorted().toList().equals(that.stream().sorted().toList());
    }

    @Override
    public int hashCode() {
      return stream().sorted().toList().hashCode();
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
        random -> new Box<>(new Unordered(list(random))),
        random ->
            new Box<>(
                new Chain(0, new Chain(random.nextInt(2), null))
                    .toString()
                    .repeat(random.nextInt(4))),
        random ->
            List.of(new Box<>(new Box<>(text(random, 2).repeat(random.nextBoolean() ? 40 : 700)))),
        random ->
            random.nextBoolean()
                ? new TreeSet<>(list(random))
                : Collections.unmodifiableSet(new LinkedHashSet<>(list(random))),
        random -> {
          Set<Way> ways = EnumSet.noneOf(Way.class);
          list(random).forEach(number -> ways.add(Way.values()[number & 1]));
          return new Box<>(random.nextBoolean() ? ways : Set.copyOf(ways));
        },
        random -> {
          Map<Object, Object> map = new LinkedHashMap<>();
          list(random)
              .forEach(
                  key ->
                      map.put(
                          random.nextBoolean() ? key : way(random), maybe(random, list(random))));
          return new Box<>(random.nextBoolean() ? map : new HashMap<>(map));
        },
        random -> BitSet.valueOf(new long[] {LONGS[random.nextInt(8)], random.nextInt(2)}),
        random -> new Row<>(new Object[] {cell(random), new Clash(random.nextInt(3))}),
        random ->
            new Mixed(
                new Named("x".repeat(600 * random.nextInt(3))),
                Collections.nCopies(400 * random.nextInt(3), cell(random)),
                null),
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
      Interner interner = new Interner(budget);
      // The state that ends the numbering settles the layout, so it is of this kind.
      int fillers = FirstStates.MOST - (seed % 2 == 0 ? 0 : 5);
      IntStream.range(0, fillers).forEach(i -> interner.handleOf("filler " + i));
      Map<Object, Long> handles = new HashMap<>();
      for (int i = 0; i < 400; i++) {
        Object state = kind.apply(random);
        long found = interner.find(state);
        long handle = interner.handleOf(state);
        assertThat(found).isIn(handle, handles.containsKey(state) ? handle : Interner.ABSENT);
        assertThat(handles.computeIfAbsent(state, first -> handle)).isEqualTo(handle);
        int mark = interner.mark();
        interner.handleOf(kind.apply(random));
        interner.release(mark);
      }
      handles.forEach((state, handle) -> assertThat(interner.find(state)).isEqualTo(handle));
      assertThat(handles.values()).doesNotHaveDuplicates().allMatch(h -> h < 0 || h >= fillers);
    }
  }

  @Test
  void numbersEnumsShortStringsAndSmallSetsStoreNothing() {
    List<IntFunction<Object>> kinds =
        List.of(
            i -> new Cart(new Cell(i, -i), i % 2 == 0 ? null : Way.DOWN, i % 4),
            i -> new Named(Integer.toString(1000 + i, 4)),
            i -> BitSet.valueOf(new long[] {i}),
            i -> new Box<>(Set.of(i % 40, 40 + i / 40)));
    for (IntFunction<Object> kind : kinds) {
      Interner interner = new Interner(budget);
      IntStream.range(0, 1000).mapToObj(kind).forEach(interner::handleOf);
      assertThat(interner.mark()).isEqualTo(FirstStates.MOST);
    }
  }

  @Test
  void aMaskWithHighBitsIsStoredOnceForAllTheStatesThatHoldIt() {
    Interner interner = new Interner(budget);
    IntStream.range(0, 1000).forEach(row -> interner.handleOf(new Walker(row, 0, 1L << 63)));
    assertThat(interner.mark()).isEqualTo(FirstStates.MOST + 1);
  }

  @Test
  void aLargePartThatAllStatesShareIsNotReadForEach() {
    record Wide(List<String> world, int x, String a, String b, String c, String d) {}
    AtomicInteger reads = new AtomicInteger();
    List<String> world =
        new AbstractList<>() {
          @Override
          public String get(int index) {
            reads.incrementAndGet();
            return "row";
          }

          @Override
          public int size() {
            return 2000;
          }
        };

    Interner interner = new Interner(budget);
    IntStream.range(0, 300)
        .forEach(x -> interner.handleOf(new Box<>(new Wide(world, x, "", "", "", ""))));
    reads.set(0);
    IntStream.range(0, 3000)
        .forEach(x -> interner.handleOf(new Box<>(new Wide(world, 300 + x, "", "", "", ""))));
    assertThat(reads).hasValue(0);
  }

  @Test
  void recordsThatReferToEachOtherGoByTheirOwnHash() {
    record Town(int id, List<Town> roads) {
      @Override
      public int hashCode() {
        return id;
      }

      @Override
      public boolean equals(Object other) {
        return other instanceof Town that && id == that.id && roads.equals(that.roads);
      }
    }
    List<Town> towns =
        IntStream.range(0, 600).mapToObj(id -> new Town(id, new ArrayList<>())).toList();
    towns.forEach(
        town ->
            town.roads()
                .addAll(
                    List.of(towns.get((town.id() + 1) % 600), towns.get((town.id() + 2) % 600))));
    Interner interner = new Interner(budget);
    assertThat(towns.stream().map(interner::handleOf).toList()).doesNotHaveDuplicates();
  }

  @Test
  void aPartThatAStatesOwnHashSkipsIsNotHashed() {
    record Room(List<Room> doors) {}
    record Walk(List<Room> house, Map<String, Room> byName, int x) {
      @Override
      public int hashCode() {
        return x;
      }

      @Override
      public boolean equals(Object other) {
        return other instanceof Walk that
            && x == that.x
            && Objects.equals(house, that.house)
            && Objects.equals(byName, that.byName);
      }
    }
    Room room = new Room(new ArrayList<>());
    room.doors().addAll(List.of(room, room));
    for (Walk like :
        List.of(new Walk(room.doors(), null, 0), new Walk(null, Map.of("hall", room), 0))) {
      Interner interner = new Interner(budget);
      assertThat(
              IntStream.range(0, 600)
                  .mapToLong(x -> interner.handleOf(new Walk(like.house(), like.byName(), x))))
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void collidingObjectsThatCanBeSortedAreNotAllCompared() {
    Interner interner = new Interner(budget);
    Clash.comparisons = 0;
    assertThat(
            IntStream.range(0, 8000)
                .mapToLong(i -> interner.handleOf(new Clash(i % 4000)))
                .distinct()
                .count())
        .isEqualTo(4000);
    assertThat(Clash.comparisons).isLessThan(8000 * 50);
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
}
