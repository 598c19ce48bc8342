package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Searches that keep a table give on several threads exactly what they give on one. */
class LookaheadTest {
  private final Thread searcher = Thread.currentThread();
  private final AtomicInteger helped = new AtomicInteger();

  /** Rules that wait, so that a second thread pays however busy the machine is. */
  private void listSlowly() {
    helped.addAndGet(Thread.currentThread() == searcher ? 0 : 1);
    LockSupport.parkNanos(20_000);
  }

  private Digraph graph(Random random, boolean unitCosts) {
    Digraph graph = Digraph.firstToLast(3500);
    for (int arc = 0; arc < 4 * graph.size; arc++) {
      graph.arc(
          arc / 4, random.nextInt(graph.size - 1), unitCosts ? 1 : 1 + random.nextInt(12) / 4.0);
    }
    graph.traits.add(Trait.THREAD_SAFE);
    return graph;
  }

  @ParameterizedTest
  @CsvSource({
    "bfs, COLLECTIONS",
    "bfs, WIDE",
    "bfs, PACKED",
    "astar, RECORD",
    "astar, DENSE",
    "dijkstra, WIDE",
    "wastar, OWN_EQUALS"
  })
  void thePathAndTheCountsAreThoseOfOneThread(String strategy, Form form) {
    Random random = new Random(form.ordinal());
    Digraph graph = graph(random, strategy.equals("bfs"));

    Arrays.setAll(graph.toGoal, vertex -> vertex == graph.size - 1 ? 0 : random.nextInt(2));
    int farthest =
        Search.of(Form.RECORD.of(graph)).distances().stream()
            .map(reached -> (int) ((Form.Place) reached.state()).vertex())
            .reduce((first, second) -> second)
            .orElseThrow();
    graph.arc(farthest, graph.size - 1, 1);
    Search<?> search = Search.of(form.of(graph)).using(strategy);
    SearchResult<?> alone = search.run();

    graph.onListing = this::listSlowly;
    SearchResult<?> together = search.threads(3).run();

    assertThat(helped).hasPositiveValue();
    assertThat(together.best().orElseThrow()).isEqualTo(alone.best().orElseThrow());
    assertThat(counts(together.statistics())).isEqualTo(counts(alone.statistics()));
  }

  @Test
  void aFaultOnAHelperIsMetByTheSearchItselfAndLeavesNoThread() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    var space =
        StateSpace.from(0)
            .moves(
                n -> {
                  threads.add(Thread.currentThread());
                  listSlowly();
                  return List.of(2 * n + 1, 2 * n + 2 + 0 / (n - 3000));
                })
            .to(-1)
            .threads(2);

    assertThatThrownBy(space::shortestPath)
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("at the state 3000");
    assertThat(threads).hasSize(2).filteredOn(Thread::isAlive).containsExactly(searcher);
  }

  private static List<Object> counts(Statistics work) {
    return List.of(work.expanded(), work.generated(), work.stored(), work.counters());
  }
}
