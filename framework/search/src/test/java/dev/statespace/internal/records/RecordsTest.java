package dev.statespace.internal.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class RecordsTest {
  enum Side {
    LEFT,
    MIDDLE {},
    RIGHT
  }

  record Cell(int row, int column) {}

  record Small(boolean flag, byte b, char c, short s, Side side) {}

  record Nested(Cell cell, Side side, long count, double weight) {}

  record Big(long bits) {}

  record Holder(Object value) {}

  record Chain(int value, Chain next) {}

  record Validated(long size, int kind) {
    Validated {
      int limit =
          switch (kind) {
            case 0, 1, 2 -> 10;
            case 3 -> 20;
            default -> throw new IllegalArgumentException("kind " + kind);
          };
      switch (limit) {
        case 10, 1000 -> limit += 300;
        default -> limit++;
      }
      if (size > limit) {
        throw new IllegalArgumentException();
      }
    }
  }

  record Shifted(int value) {
    Shifted {
      value++;
    }
  }

  record Swapped(int a, int b) {
    Swapped(int a, int b) {
      this.a = b;
      this.b = a;
    }
  }

  record Clamped(int value) {
    Clamped(int value) {
      this.value = value > 9 ? 9 : value;
    }
  }

  record Masked(int value) {
    @Override
    public int value() {
      return 0;
    }
  }

  record Unordered(int a, int b) {
    @Override
    public final boolean equals(Object other) {
      return other instanceof Unordered that
          && a + b == that.a + that.b
          && a * b == that.a * that.b;
    }

    @Override
    public final int hashCode() {
      return a + b;
    }
  }

  record Pair(Unordered unordered) {}

  static final class Bag extends ArrayList<Integer> {
    Bag(Integer... values) {
      super(List.of(values));
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Bag bag && containsAll(bag) && bag.containsAll(this);
    }

    @Override
    public int hashCode() {
      return Set.copyOf(this).hashCode();
    }
  }

  @Test
  void packedRecordsComeBackEqual() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      Side side = Side.values()[i % 3];
      int any = random.nextInt();
      assertRoundTrip(new Small(i % 2 == 0, (byte) any, (char) any, (short) (any >> 9), side));
      assertRoundTrip(new Cell(any, i - 1000));
      assertRoundTrip(new Nested(new Cell(i, -i), side, i - 7, 3 - i));
      assertRoundTrip(new Big(random.nextLong() >> 2));
    }
  }

  @Test
  void whatIsOutOfRangeDoesNotFitInAStoredWord() {
    Cell origin = new Cell(0, 0);
    assertThat(
            List.of(
                new Nested(new Cell(0, 1 << 20), Side.LEFT, 0, 0),
                new Nested(origin, Side.LEFT, Long.MIN_VALUE, 0),
                new Nested(origin, Side.LEFT, Long.MAX_VALUE, 0),
                new Nested(origin, Side.LEFT, 0, 0.5),
                new Nested(origin, Side.LEFT, 0, -0.0),
                new Nested(origin, Side.LEFT, 0, Double.NaN),
                new Nested(origin, null, 0, 0),
                new Nested(null, Side.LEFT, 0, 0),
                origin))
        .allMatch(state -> packer(Nested.class).pack(state, null) == Packer.NO_FIT);
    assertThat(packer(Big.class).pack(new Big(Long.MAX_VALUE), null)).isEqualTo(Packer.NO_FIT);
  }

  /** The expected words are what release 1.0.0 gave. */
  @Test
  void aStoredWordKeepsItsBits() {
    Small small = new Small(true, (byte) -3, 'x', (short) 300, Side.RIGHT);
    Nested nested = new Nested(new Cell(5, -6), Side.MIDDLE, -7, 8);
    assertThat(packer(Small.class).pack(small, null)).isEqualTo(5507624530171L);
    assertThat(packer(Nested.class).pack(nested, null)).isEqualTo(2308165120325992453L);
  }

  @Test
  void aConstructorThatOnlyValidatesIsPacked() {
    assertRoundTrip(new Validated(5, 3));
  }

  @Test
  void anOverriddenAccessorIsIgnoredAsEqualsIgnoresIt() {
    assertRoundTrip(new Masked(4));
    assertThat(Records.hash(new Masked(4))).isNotEqualTo(Records.hash(new Masked(5)));
  }

  @Test
  void aConstructorThatChangesItsArgumentsIsNotPacked() {
    assertThat(List.of(Shifted.class, Swapped.class, Clamped.class)).noneMatch(Records::isFlat);
  }

  @Test
  void onlyRecordsOfPrimitivesEnumsAndRecordsAreFlat() {
    assertThat(List.of(Holder.class, Chain.class, String.class, Side.class))
        .noneMatch(Records::isFlat);
  }

  @Test
  void anAuthorsEqualsRules() {
    assertThat(Records.isFlat(Unordered.class)).isFalse();
    assertThat(Records.isFlat(Pair.class)).isFalse();
    assertThat(Records.hash(new Pair(new Unordered(1, 2))))
        .isEqualTo(Records.hash(new Pair(new Unordered(2, 1))));
    assertThat(Records.hash(new Bag(1, 2))).isEqualTo(Records.hash(new Bag(2, 1)));
  }

  @Test
  void aPackagePrivateRecordOfAnotherLoaderIsPacked() throws Exception {
    Constructor<?> constructor =
        new Loader(getClass().getClassLoader()).copy(Cell.class).getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    assertRoundTrip(constructor.newInstance(3, -4));
  }

  @Test
  void aRecordWhoseClassFileIsMissingIsLeftAlone() throws IOException {
    assertThat(Records.isFlat(new Loader(null).copy(Cell.class))).isFalse();
  }

  @Test
  void theCellsOfAGridHashApartHoweverTheyAreHeld() {
    List<BiFunction<Integer, Integer, Object>> shapes =
        List.of(
            Cell::new,
            (row, column) -> new Holder(List.of(row, column)),
            (row, column) -> new Holder((long) row << 32 | column),
            (row, column) -> new Holder(List.of(new Cell(row, 0), new Cell(0, column))),
            (row, column) -> new Holder(Set.of(new Cell(row, -1), new Cell(-1, column))),
            (row, column) -> new Holder(Map.of(row, column)));
    for (BiFunction<Integer, Integer, Object> shape : shapes) {
      Set<Long> slots = new HashSet<>();
      for (int cell = 0; cell < 10_000; cell++) {
        slots.add(Records.hash(shape.apply(cell / 100, cell % 100)) & 0xFFFFF);
      }
      // Random hashes would lose 10,000² / 2²¹, about 48, to collisions.
      assertThat(slots.size()).isGreaterThan(9_900);
    }
  }

  @Test
  void equalCollectionsOfDifferentClassesHashAlike() {
    List<Cell> cells = List.of(new Cell(1, 2), new Cell(3, 4));
    assertThat(Records.hash(new LinkedList<>(cells)))
        .isEqualTo(Records.hash(cells))
        .isEqualTo(Records.hash(new ArrayList<>(cells) {}));
    assertThat(Records.hash(new HashSet<>(cells))).isEqualTo(Records.hash(Set.copyOf(cells)));
    assertThat(Records.hash(new TreeMap<>(Map.of(1, 2))))
        .isEqualTo(Records.hash(Collections.singletonMap(1, 2)));
  }

  @Test
  void theCauseOfAnInequalityIsNamed() {
    class Sloppy {
      @Override
      public boolean equals(Object other) {
        return other instanceof Sloppy;
      }

      @Override
      public int hashCode() {
        return System.identityHashCode(this);
      }
    }
    assertThat(Records.whyUnequal(new Holder(List.of(new int[1])), new Holder(List.of(new int[1]))))
        .startsWith("Holder.value[0] is an array");
    assertThat(Records.whyUnequal(new Holder(new StringBuilder()), new Holder(new StringBuilder())))
        .startsWith("StringBuilder, the class of Holder.value, has no equals");
    assertThat(Records.whyUnequal(new Sloppy(), new Sloppy()))
        .startsWith("Sloppy has a hashCode that disagrees");
    assertThat(Records.whyUnequal(new Cell(1, 2), new Cell(1, 3)))
        .startsWith("Cell.column is 2 once and 3 the next time");
  }

  private static Packer packer(Class<?> type) {
    return Layout.of(Shape.flat(type), true).packer;
  }

  private static void assertRoundTrip(Object state) {
    Packer packer = packer(state.getClass());
    long bits = packer.pack(state, null);
    assertThat(bits).isNotNegative();
    assertThat(packer.unpack(bits, null).equals(state)).isTrue();
  }

  private static final class Loader extends ClassLoader {
    Loader(ClassLoader parent) {
      super(parent);
    }

    Class<?> copy(Class<?> type) throws IOException {
      byte[] bytes = ClassFile.bytes(type);
      return defineClass(type.getName(), bytes, 0, bytes.length);
    }
  }
}
