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
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class RecordsTest {

  record Cell(int row, int column) {}

  record Holder(Object value) {}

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
  void anOverriddenAccessorIsIgnoredAsEqualsIgnoresIt() {

    assertThat(Records.hash(new Masked(4))).isNotEqualTo(Records.hash(new Masked(5)));
  }

  @Test
  void anAuthorsEqualsRules() {
    assertThat(ValueClass.of(Unordered.class).isTransparent()).isFalse();
    assertThat(Records.hash(new Pair(new Unordered(1, 2))))
        .isEqualTo(Records.hash(new Pair(new Unordered(2, 1))));
    assertThat(Records.hash(new Bag(1, 2))).isEqualTo(Records.hash(new Bag(2, 1)));
  }

  @Test
  void aPackagePrivateRecordOfAnotherLoaderIsPacked() throws Exception {
    Constructor<?> constructor =
        new Loader(getClass().getClassLoader()).copy(Cell.class).getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    Object cell = constructor.newInstance(3, -4);
    assertThat(ValueClass.of(cell.getClass()).components().get(1).read(cell)).isEqualTo(-4);
  }

  @Test
  void aRecordWhoseClassFileIsMissingIsLeftAlone() throws IOException {
    assertThat(ValueClass.of(new Loader(null).copy(Cell.class)).isTransparent()).isFalse();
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
