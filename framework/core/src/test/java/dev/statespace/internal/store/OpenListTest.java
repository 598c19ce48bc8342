package dev.statespace.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpenListTest {
  private record Entry(long key, int id) {}

  @ParameterizedTest
  @CsvSource({
    "true, 5, 1",
    "true, 100000, 1",
    "false, 5, 1",
    "false, 40, 0.37",
    "false, 100000, 1e-3"
  })
  void popsAsAPriorityQueueDoes(boolean whole, int range, double unit) {
    Costs costs = whole ? Costs.WHOLE : Costs.REAL;
    Budget budget = new Budget(Long.MAX_VALUE);
    LongColumn pathCosts = costs.newColumn(budget);
    OpenList open = new OpenList(costs, pathCosts, budget);
    Queue<Entry> expected = new PriorityQueue<>(Comparator.comparingLong(Entry::key));
    List<Long> keys = new ArrayList<>();
    Random random = new Random(range);

    for (int step = 0; step < 50_000; step++) {
      if (expected.isEmpty() || random.nextInt(5) < 3) {
        keys.add(costs.encode((step / 100 + random.nextInt(range)) * unit));
        pathCosts.add(costs.encode(random.nextInt(50)));
        expected.add(new Entry(keys.get(keys.size() - 1), keys.size() - 1));
        open.push(keys.get(keys.size() - 1), keys.size() - 1);
      } else {
        long lowest = expected.remove().key();
        assertThat(open.lowestKey()).isCloseTo(lowest, within(whole ? 0L : 256L));
        assertThat(keys.set(open.pop(), -1L)).isEqualTo(lowest);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {7, 7.5})
  void aTieGoesToTheHigherPathCost(double key) {
    Budget budget = new Budget(Long.MAX_VALUE);
    LongColumn pathCosts = Costs.REAL.newColumn(budget);
    OpenList open = new OpenList(Costs.REAL, pathCosts, budget);
    for (double cost : new double[] {0, 2, 6, 1}) {
      pathCosts.add(Costs.REAL.encode(cost));
      open.push(Costs.REAL.encode(cost == 0 ? 5 : key), pathCosts.size() - 1);
    }

    assertThat(List.of(open.pop(), open.pop(), open.pop(), open.pop())).containsExactly(0, 2, 1, 3);
  }

  @ParameterizedTest
  @ValueSource(doubles = {700, 700.5})
  void manyTiesComeOutByFallingPathCost(double key) {
    Budget budget = new Budget(Long.MAX_VALUE);
    LongColumn pathCosts = Costs.REAL.newColumn(budget);
    OpenList open = new OpenList(Costs.REAL, pathCosts, budget);
    for (int id = 0; id < 101; id++) {
      pathCosts.add(Costs.REAL.encode(id * 37 % 101));
      open.push(Costs.REAL.encode(id == 0 ? key - 1 : key), id);
    }

    assertThat(open.pop()).isZero();
    for (int cost = 100; cost > 0; cost--) {
      assertThat(open.pop() * 37 % 101).isEqualTo(cost);
    }
  }
}
