package dev.statespace.internal.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValueClassTest {
  /** What the Kotlin compiler makes of a data class. */
  static final class Data {
    private final int row;
    private final long keys;
    private final double weight;
    private final Thread.State way;
    private final String name;

    Data(int row, long keys, double weight, Thread.State way, String name) {
      this.row = row;
      this.keys = keys;
      this.weight = weight;
      this.way = way;
      this.name = Objects.requireNonNull(name);
    }

    @Override
    public boolean equals(Object other) {
      if (this == other) {
        return true;
      }
      if (!(other instanceof Data)) {
        return false;
      }
      Data that = (Data) other;
      if (row != that.row || keys != that.keys || Double.compare(weight, that.weight) != 0) {
        return false;
      }
      return way == that.way && Objects.equals(name, that.name);
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  record Copying(List<Integer> list, int[] array) {
    Copying {
      list = List.copyOf(list);
      array = array.clone();
    }

    @Override
    public boolean equals(Object other) {
      return other != null
          && getClass() == other.getClass()
          && list.equals(((Copying) other).list)
          && Arrays.equals(((Copying) other).array, array);
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  record Forgets(int a, int b) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Forgets that && a == that.a;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  record Either(int a, int b) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Either that && (a == that.a || b == that.b);
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  record BothOrNeither(int a, int b) {
    @Override
    public boolean equals(Object other) {
      return other instanceof BothOrNeither that && (a == that.a) == (b == that.b);
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  record Crossed(int a, int b) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Crossed that && a == that.b && b == that.a;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  record ByIdentity(String name) {
    @Override
    public boolean equals(Object other) {
      return other instanceof ByIdentity that && name == that.name;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  record Shallow(int[][] rows) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Shallow that && Arrays.equals(rows, that.rows);
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  record ZeroIsMinusZero(double value) {
    @Override
    public boolean equals(Object other) {
      return other instanceof ZeroIsMinusZero that && value == that.value;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  record EqualsStrangers(int a) {
    @Override
    public boolean equals(Object other) {
      return !(other instanceof EqualsStrangers that) || a == that.a;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  @Test
  void aWrittenEqualsThatComparesEachFieldIsAsGoodAsARecords() {
    assertThat(whyNotPacked(new Data(1, 2, 3, null, ""))).isEmpty();
    assertThat(whyNotPacked(new Copying(List.of(1), new int[2]))).isEmpty();
  }

  @Test
  void anyOtherEqualsKeepsTheObject() {
    assertThat(
            List.of(
                new Forgets(1, 2),
                new Either(1, 2),
                new BothOrNeither(1, 2),
                new Crossed(1, 2),
                new ByIdentity(""),
                new Shallow(new int[1][1]),
                new ZeroIsMinusZero(0),
                new EqualsStrangers(1)))
        .allSatisfy(state -> assertThat(whyNotPacked(state).orElse("")).contains("an equals"));
  }

  @Test
  void aNamedModuleNeedsOnlyToExportItsRecords(@TempDir Path folder) throws Exception {
    Path classes = folder.resolve("classes");
    ToolProvider.getSystemJavaCompiler()
        .run(
            null,
            null,
            null,
            "-d",
            classes.toString(),
            write(folder, "module-info", "module game { exports shown; }"),
            write(folder, "Shown", "package shown; public record Shown(int row) {}"),
            write(folder, "Hidden", "package hidden; public record Hidden(int row) {}"));
    Configuration modules =
        ModuleLayer.boot()
            .configuration()
            .resolve(ModuleFinder.of(classes), ModuleFinder.of(), Set.of("game"));
    ClassLoader loader =
        ModuleLayer.boot().defineModulesWithOneLoader(modules, null).findLoader("game");

    Object shown = loader.loadClass("shown.Shown").getConstructor(int.class).newInstance(-5);
    assertThat(ValueClass.of(shown.getClass()).components().get(0).read(shown)).isEqualTo(-5);
    assertThat(ValueClass.of(loader.loadClass("hidden.Hidden")).obstacle())
        .contains("add 'opens hidden;'");
  }

  private static String write(Path folder, String name, String source) throws IOException {
    return Files.writeString(folder.resolve(name + ".java"), source).toString();
  }

  private static Optional<String> whyNotPacked(Object state) {
    return Records.whyNotPacked(state);
  }
}
