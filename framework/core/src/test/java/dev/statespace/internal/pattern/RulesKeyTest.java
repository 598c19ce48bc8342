package dev.statespace.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Batch;
import dev.statespace.internal.pattern.Arcs.Arc;
import dev.statespace.packed.Moves;
import dev.statespace.packed.PackedReversible;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.LongSupplier;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesKeyTest {
  private static double costFromOutside;

  @Test
  void changesWithDataThatNoSampleOfMovesWouldReach() {
    List<Arc> arcs = new ArrayList<>(Arcs.chain(5000, 1));
    OptionalLong before = key(new Arcs(5000, arcs));
    assertThat(key(new Arcs(5000, arcs))).isPresent().isEqualTo(before);
    arcs.set(4900, new Arc(4901, 4900, 2));
    assertThat(key(new Arcs(5000, arcs))).isNotEqualTo(before);
  }

  @Test
  void changesWithMovesThatNeitherCodeNorFieldsExplain() {
    costFromOutside = 1;
    OptionalLong before = key(new Keyed("same"));
    costFromOutside = 2;
    assertThat(key(new Keyed("same"))).isNotEqualTo(before);
  }

  @Test
  void changesWithTheCodeOfAClassThatTheRulesOnlyCall(@TempDir Path folder) throws Exception {
    long original = codeHash(folder.resolve("a"), 1);
    assertThat(codeHash(folder.resolve("b"), 1)).isEqualTo(original);
    assertThat(codeHash(folder.resolve("c"), 2)).isNotEqualTo(original);
  }

  @Test
  void followsValuesAndNotIdentitiesOrASetsOrder() {
    assertThat(key(keyedBy(7, "a", "b"))).isPresent().isEqualTo(key(keyedBy(7, "b", "a")));
    assertThat(key(keyedBy(7, "a", "b"))).isNotEqualTo(key(keyedBy(8, "a", "b")));
    assertThat(key(keyedBy(7, "a", "b"))).isNotEqualTo(key(keyedBy(7, "a", "c")));
  }

  @Test
  void survivesDataThatRefersToItself() {
    Object[] cycle = new Object[1];
    cycle[0] = cycle;
    assertThat(key(new Keyed(cycle))).isPresent();
  }

  @Test
  void aTableWhoseDataCannotBeReadIsBuiltButNotStored(@TempDir Path cache) {
    costFromOutside = 3;
    Abstraction opaque = Abstraction.of("test", new Keyed(new Random()));
    assertThat(Tables.obtain(opaque, new Batch(1, 1), cache).of(1)).isEqualTo(3);
    assertThat(cache).isEmptyDirectory();
  }

  private static OptionalLong key(PackedReversible rules) {
    return RulesKey.of(Abstraction.of("test", rules));
  }

  private static Keyed keyedBy(int captured, String... members) {
    LongSupplier lambda = () -> captured;
    Set<String> set = new LinkedHashSet<>(List.of(members));
    return new Keyed(Map.of(DayOfWeek.MONDAY, new int[] {1}, Optional.of(set), lambda));
  }

  private static long codeHash(Path folder, int cost) throws Exception {
    String source =
        """
        class Rules { long cost() { return 1234567890123L * Far.cost(); } }
        class Far { static int cost() { return Farther.cost(); } }
        class Farther { static int cost() { return %d; } }
        """;
    Path file = Files.createDirectories(folder).resolve("Rules.java");
    Files.writeString(file, source.formatted(cost));
    ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", file.toString());
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      CodeHash hash = new CodeHash();
      hash.add(loader.loadClass("Rules"));
      return hash.value();
    }
  }

  /** One move, and a goal key of the test's choosing. */
  private static final class Keyed extends Arcs {
    private final Object key;

    Keyed(Object key) {
      super(0, List.of());
      this.key = key;
    }

    @Override
    public void predecessors(long state, Moves moves) {
      moves.add(1, 0, costFromOutside);
    }

    @Override
    public Object goalKey() {
      return key;
    }
  }
}
