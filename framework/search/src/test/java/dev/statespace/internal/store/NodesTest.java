package dev.statespace.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodesTest {
  private static final int SIZE = 70_000;

  /** The three numbers say where the first wide state, large cost and fraction come. */
  @ParameterizedTest
  @CsvSource({
    "0,70000,70000",
    "9,70000,70000",
    "0,5,70000",
    "0,40000,60000",
    "0,70000,33",
    "5,2,9",
    "40000,70000,70000",
    "32768,69000,70000",
    "70000,3,50",
    "60,70000,4"
  })
  void keepsEveryNodeThroughEachChangeOfLayout(int wideFrom, int largeFrom, int fractionsFrom) {
    Random random = new Random(1);
    Nodes nodes = new Nodes(new Budget(Long.MAX_VALUE));
    long[] states = new long[SIZE];
    double[] costs = new double[SIZE];
    int[] links = new int[SIZE];
    for (int id = 0; id < SIZE; id++) {
      states[id] = id < wideFrom ? random.nextLong() >>> Integer.SIZE : random.nextLong();
      nodes.add(states[id], 0, 0);
      for (int changed : new int[] {id, random.nextInt(id + 1)}) {
        costs[changed] =
            random.nextInt(id < largeFrom ? 256 : 1000)
                + (id < fractionsFrom ? 0 : random.nextDouble());
        links[changed] = random.nextInt();
        nodes.set(changed, costs[changed], links[changed]);
      }
    }

    assertThat(IntStream.range(0, SIZE).mapToLong(nodes::get).toArray()).isEqualTo(states);
    assertThat(IntStream.range(0, SIZE).mapToDouble(nodes::cost).toArray()).isEqualTo(costs);
    assertThat(IntStream.range(0, SIZE).map(nodes::link).toArray()).isEqualTo(links);
  }

  @Test
  void takesThirteenBytesForAWideStateWithASmallCost() {
    Budget budget = new Budget(Long.MAX_VALUE);
    Nodes nodes = new Nodes(budget);
    for (int id = 0; id < 1 << 16; id++) {
      nodes.add(-id, id % 256, id);
    }

    assertThat(budget.peak()).isEqualTo(13 << 16);
  }
}
