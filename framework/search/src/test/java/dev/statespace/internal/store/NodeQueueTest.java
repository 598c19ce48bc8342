package dev.statespace.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.kit.OpenList;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NodeQueueTest {
  private final Budget budget = new Budget(Long.MAX_VALUE);
  private final Nodes nodes = new Nodes(budget);
  private final OpenList open = new NodeQueue(nodes, true, budget);

  private int node(double cost) {
    nodes.add(nodes.size());
    nodes.set(nodes.size() - 1, cost, 0);
    return nodes.size() - 1;
  }

  private static List<Integer> drain(OpenList list) {
    List<Integer> order = new ArrayList<>();
    while (!list.isEmpty()) {
      order.add(list.pop());
    }
    return order;
  }

  @ParameterizedTest
  @CsvSource({"5, 1", "100000, 1", "5, 1e9", "40, 0.37", "100000, 1e-3"})
  void popsAsAPriorityQueueDoes(int range, double unit) {
    Queue<Double> expected = new PriorityQueue<>();
    List<Double> priorities = new ArrayList<>();
    Random random = new Random(range);
    for (int step = 0; step < 50_000; step++) {
      if (expected.isEmpty() || random.nextInt(5) < 3) {
        double priority = (step / 100 + random.nextInt(range)) * unit;
        priorities.add(priority);
        expected.add(priority);
        open.push(node(random.nextInt(50)), priority);
      } else {
        double lowest = expected.remove();
        double noise = unit < 1 ? 512 * Math.ulp(lowest) : 0;
        assertThat(open.lowestPriority()).isBetween(lowest - noise, lowest);
        assertThat(priorities.set(open.pop(), -1.0)).isEqualTo(lowest);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {7, 7.5})
  void aTieGoesToTheHigherPathCostAndClosedNodesArePassedOver(double priority) {
    for (double cost : new double[] {0, 2, 6, 1, 4}) {
      open.push(node(cost), cost == 0 ? 5 : priority);
    }
    nodes.setLink(4, -1);

    assertThat(drain(open)).containsExactly(0, 2, 1, 3);
  }

  @ParameterizedTest
  @ValueSource(doubles = {700, 700.5})
  void manyTiesComeOutByFallingPathCost(double priority) {
    for (int id = 0; id < 101; id++) {
      open.push(node(id * 37 % 101), id == 0 ? priority - 1 : priority);
    }

    assertThat(open.pop()).isZero();
    for (int cost = 100; cost > 0; cost--) {
      assertThat(open.pop() * 37 % 101).isEqualTo(cost);
    }
  }

  @ParameterizedTest
  @CsvSource({"DEEPEST, 1 0 2 3", "SHALLOWEST, 2 0 1 3", "NEWEST, 2 1 0 3", "OLDEST, 0 1 2 3"})
  void tiesCanGoInAnyOrder(OpenList.Ties ties, String expected) {
    OpenList ranked = new RankedQueue(nodes, ties, budget);
    for (double cost : new double[] {2, 6, 1}) {
      ranked.push(node(cost), 7);
    }
    ranked.push(node(3), 8);

    assertThat(drain(ranked)).map(String::valueOf).containsExactly(expected.split(" "));
  }

  @Test
  void keepsTheSmallestNumbersApart() {
    open.push(node(0), 2 * Double.MIN_VALUE);
    open.push(node(1), 100 * Double.MIN_VALUE);

    assertThat(drain(open)).containsExactly(0, 1);
  }

  /** HotSpot inlines no method of more than 325 bytes. */
  @ParameterizedTest
  @ValueSource(strings = {"pushSlowly", "advance"})
  void aRarePathIsTooLongToBeInlined(String method) {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    String file = NodeQueue.class.getResource("NodeQueue.class").toString();
    ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", file);
    String code = listing.toString().split(" " + method + "\\(")[1].split("\\R\\R")[0];

    assertThat(
            Pattern.compile("(\\d+): ")
                .matcher(code)
                .results()
                .map(offset -> Integer.parseInt(offset.group(1))))
        .anyMatch(offset -> offset >= 325);
  }
}
