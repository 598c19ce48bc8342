package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.fixtures.Counter;
import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import dev.statespace.internal.Hashing;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class OptimalSolutionsTest {
  @Property(tries = 500, seed = "1", shrinking = ShrinkingMode.OFF)
  void theListIsWhatBruteForceFinds(@ForAll @LongRange(max = 1L << 40) long seed) {
    Random random = new Random(Hashing.of(seed));
    Digraph graph = Digraph.random(random, 9);
    List<List<String>> expected = new ArrayList<>();
    for (int start : new HashSet<>(graph.starts)) {
      bruteForce(graph, graph.optimum(), List.of(start), List.of(), 0, expected);
    }
    Form form = Form.values()[random.nextInt(Form.values().length)];

    OptimalSolutions<?> all = Search.of(form.of(graph)).allOptimal();

    assertThat(all.stream().map(Solution::actions).toList())
        .containsExactlyInAnyOrderElementsOf(expected);
    if (graph.arcs.stream().allMatch(arc -> arc.cost() > 0) || all.count().isPresent()) {
      assertThat(all.count()).contains(BigInteger.valueOf(expected.size()));
    }
  }

  @Test
  void theCountIsExactHoweverLargeAndTheListIsLazy() {
    Digraph graph = Digraph.firstToLast(201);
    for (int v = 0; v < 200; v++) {
      graph.arc(v, v + 1, 0.1).arc(v, v + 1, 0.1).arc(v, v + 1, 0.2);
    }

    OptimalSolutions<?> all = Search.of(Form.DENSE.of(graph)).allOptimal();

    assertThat(all.count()).contains(BigInteger.TWO.pow(200));
    assertThat(all.stream().limit(5).distinct().count()).isEqualTo(5);
  }

  @Test
  void onlyAFreeCycleOnAnOptimalPathMakesInfinitelyMany() {
    Digraph graph = Digraph.firstToLast(5).arc(0, 1, 1).arc(1, 4, 1).arc(0, 2, 1);
    graph.arc(2, 3, 0).arc(3, 2, 0);
    Search<?> search = Search.of(Form.RECORD.of(graph));
    assertThat(search.allOptimal().count()).contains(BigInteger.ONE);

    graph.arc(3, 4, 1);

    assertThat(search.allOptimal().count()).isEmpty();
    assertThat(search.allOptimal().stream().count()).isEqualTo(2);
  }

  @Test
  void aLimitLeavesTheCountUnknown() {
    OptimalSolutions<?> all = Search.of(Counter.endless()).maxExpansions(10).allOptimal();

    assertThat(all.result()).isInstanceOf(SearchResult.LimitReached.class);
    assertThatThrownBy(all::count).isInstanceOf(IllegalStateException.class);
  }

  private static void bruteForce(
      Digraph graph,
      double optimum,
      List<Integer> places,
      List<String> actions,
      double cost,
      List<List<String>> found) {
    int here = places.get(places.size() - 1);
    if (graph.goals.contains(here)) {
      if (cost <= optimum * (1 + 1e-12)) {
        found.add(actions);
      }
      return;
    }
    for (int number : graph.arcsAt(here, false)) {
      Digraph.Arc arc = graph.arcs.get(number);
      if (!places.contains(arc.to())) {
        bruteForce(
            graph,
            optimum,
            with(places, arc.to()),
            with(actions, "a" + number),
            cost + arc.cost(),
            found);
      }
    }
  }

  private static <T> List<T> with(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
