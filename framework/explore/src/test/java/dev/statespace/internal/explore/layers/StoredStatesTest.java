package dev.statespace.internal.explore.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StoredStatesTest {
  enum Side {
    LEFT,
    MIDDLE {},
    RIGHT
  }

  sealed interface Piece {}

  record Cell(int row, int column) implements Piece {}

  record Named(String name) implements Piece {}

  record Small(boolean flag, byte b, char c, short s, Side side) {}

  record Nested(Cell cell, Side side, long count, double weight) {}

  record Reals(double wide, float narrow, Integer boxed) {}

  record Big(long bits) {}

  record Box<T>(T value) {}

  record Shelf(Piece first, List<? extends Piece> others) {}

  record Chain(int value, Chain next) {}

  record Board(int[] tiles, char[][] rows, Side[] sides, double[] weights, byte[] marks) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Board that
          && Arrays.equals(tiles, that.tiles)
          && Arrays.deepEquals(rows, that.rows)
          && Arrays.equals(sides, that.sides)
          && Arrays.equals(weights, that.weights)
          && Arrays.equals(marks, that.marks);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(tiles);
    }
  }

  private static final long[] LONGS = {0, 1, -1, 1 << 14, 1L << 40, -1L << 62, Long.MAX_VALUE};
  private static final double[] REALS = {0, -0.0, 3, -2, 0.1, 1e30, Double.NaN};

  static final List<Function<Random, Object>> KINDS =
      List.of(
          StoredStatesTest::cell,
          r -> new Small(r.nextBoolean(), (byte) any(r), (char) any(r), (short) any(r), side(r)),
          r -> new Nested(r.nextInt(9) == 0 ? null : cell(r), side(r), any(r), real(r)),
          r -> new Reals(real(r), (float) real(r), r.nextBoolean() ? null : any(r)),
          r -> new Big(LONGS[r.nextInt(7)]),
          r -> new Box<>("é€x".repeat(r.nextInt(60))),
          r -> new Box<>(r.nextBoolean() ? side(r) : piece(r)),
          r -> new Box<>(Arrays.asList(side(r), real(r), List.of(any(r)), cell(r), (byte) any(r))),
          r -> new Box<>(List.of((short) any(r), (float) real(r), 'c', true, LONGS[r.nextInt(7)])),
          StoredStatesTest::piece,
          r -> new Shelf(piece(r), new LinkedList<>(List.of(piece(r)))),
          r -> new Chain(any(r), r.nextBoolean() ? null : new Chain(any(r), null)),
          r ->
              new Board(
                  r.nextBoolean() ? null : new int[] {any(r)},
                  new char[][] {{'a', (char) any(r)}},
                  new Side[] {side(r)},
                  new double[] {real(r)},
                  new byte[] {(byte) any(r)}));

  /** The expected hash is of the rows that release 1.1.0 gave. */
  @Test
  void rowsKeepTheirWordsAndMeanTheSameToAnotherReader() {
    Random random = new Random(5);
    long hash = 0;
    for (int round = 0; round < 10 * KINDS.size(); round++) {
      Function<Random, Object> kind = KINDS.get(round % KINDS.size());
      Object start = kind.apply(random);
      StoredStates writer = new StoredStates(start);
      StoredStates reader = new StoredStates(start);
      for (int i = 0; i < 30; i++) {
        Object state = kind.apply(random);
        long[] row = writer.pack(state);
        assertThat(reader.unpack(Arrays.copyOf(row, row.length + 1), Constructors.Mode.PLAIN))
            .isEqualTo(state);
        hash = 1_000_003 * hash + Arrays.toString(row).hashCode();
      }
    }
    assertThat(hash).isEqualTo(7959276609999340709L);
  }

  /** The expected words are what release 1.0.0 gave. */
  @Test
  void aFlatWordKeepsItsBits() {
    Small small = new Small(true, (byte) -3, 'x', (short) 300, Side.RIGHT);
    Nested nested = new Nested(new Cell(5, -6), Side.MIDDLE, -7, 8);
    assertThat(new StoredStates(small).pack(small)).containsExactly(5507624530171L);
    assertThat(new StoredStates(nested).pack(nested)).containsExactly(2308165120325992453L);
  }

  @Test
  void whatWouldNotComeBackIsRefusedByName() {
    assertRefused(new Box<>(new LinkedList<>()), "java.util.LinkedList would come back as");
    assertRefused(new Box<>(Set.of(1)), "java.util.ImmutableCollections$Set12 is not");
    assertRefused(new Box<>(new int[1]), "int[] is not");
    assertRefused(new Box<>("x".repeat(70_000)), "it takes more than 65536 bytes");
    assertRefused(
        Stream.<Object>iterate(new ArrayList<>(), Box::new).skip(70).findFirst().orElseThrow(),
        "it has more than 64 levels");
  }

  private static void assertRefused(Object state, String why) {
    assertThatThrownBy(() -> new StoredStates(state)).hasMessageStartingWith(why);
  }

  private static int any(Random random) {
    return random.nextInt() >> random.nextInt(32);
  }

  private static double real(Random random) {
    return REALS[random.nextInt(REALS.length)];
  }

  private static Side side(Random random) {
    return random.nextInt(8) == 0 ? null : Side.values()[random.nextInt(3)];
  }

  private static Cell cell(Random random) {
    return new Cell(any(random), any(random));
  }

  private static Piece piece(Random random) {
    return random.nextBoolean() ? cell(random) : new Named("n" + any(random));
  }
}
