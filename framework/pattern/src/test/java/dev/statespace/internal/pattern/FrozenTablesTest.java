package dev.statespace.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Batch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Release 1.0.0 wrote these tables, of a chain of four states and a fifth apart. Never redo them.
 */
class FrozenTablesTest {
  private static final long KEY = 0x0123456789abcdefL;

  @ParameterizedTest
  @CsvSource({"dense.pdb, 1", "hashed.pdb, 0.5"})
  void aTableOfVersionOneOpensWhole(String name, double cost) throws IOException {
    Abstraction chain = Abstraction.of("chain", new ListedArcs.Dense(5, ListedArcs.chain(4, cost)));

    Path file = Path.of("src/test/resources/version-1", name);
    GoalDistances table = TableFormat.read(file, KEY, chain, new Monitor("chain", new Batch(1, 1)));
    assertThat(LongStream.range(0, 5).mapToDouble(table::of).toArray())
        .containsExactly(0, cost, 2 * cost, 3 * cost, Double.POSITIVE_INFINITY);
  }
}
