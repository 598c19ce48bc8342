package dev.statespace.internal.explore.layers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortedStatesTest {
  private static final long[] EDGES = {0, 1, -1, 127, 128, Long.MIN_VALUE, Long.MAX_VALUE};

  private final Random random = new Random(7);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void sortingCompressingAndMergingAgreeWithATreeSet(int width) {
    Set<long[]> wanted = new TreeSet<>(Arrays::compareUnsigned);
    Set<long[]> unwanted = new TreeSet<>(Arrays::compareUnsigned);
    Cursor difference = Difference.of(randomRuns(width, wanted), randomRuns(width, unwanted));
    wanted.removeAll(unwanted);

    List<long[]> found = new ArrayList<>();
    difference.drainTo(state -> found.add(state.clone()));
    assertThat(found).isNotEmpty().containsExactlyElementsOf(wanted);
  }

  @Test
  void closeStatesTakeAByteEach() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Encoder encoder = new Encoder(1, bytes, 64);
    LongStream.range(0, 1000).forEach(i -> encoder.accept(new long[] {100 * i}));
    assertThat(encoder.finish()).isEqualTo(1000);
    assertThat(bytes.size()).isEqualTo(1000);
  }

  private Cursor randomRuns(int width, Set<long[]> copies) {
    List<Cursor> runs = new ArrayList<>();
    Sorter sorter = new Sorter(width, 300, run -> runs.add(throughBytes(width, run)));
    for (int i = 0; i < 2000; i++) {
      long[] state = LongStream.generate(this::randomWord).limit(width).toArray();
      sorter.accept(state);
      copies.add(state);
    }
    runs.add(sorter.drain());
    return Union.of(runs);
  }

  private long randomWord() {
    return random.nextInt(4) > 0 ? EDGES[random.nextInt(EDGES.length)] : random.nextLong();
  }

  private static Cursor throughBytes(int width, Cursor run) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Encoder encoder = new Encoder(width, bytes, 16);
    run.drainTo(encoder);
    long count = encoder.finish();
    return new Decoder(width, count, new ByteArrayInputStream(bytes.toByteArray()), 7);
  }
}
