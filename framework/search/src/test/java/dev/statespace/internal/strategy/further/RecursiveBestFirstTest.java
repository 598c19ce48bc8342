package dev.statespace.internal.strategy.further;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RecursiveBestFirstTest {
  record Word(String letters) implements State {}

  /** An endless binary tree, whose states do not fit in a handle. */
  record Spelling(String goal, double costOfB) implements Problem<Word> {
    @Override
    public Word start() {
      return new Word("");
    }

    @Override
    public boolean isGoal(Word word) {
      return word.letters.equals(goal);
    }

    @Override
    public List<Successor<Word>> successors(Word word) {
      return List.of(
          Successor.of("a", new Word(word.letters + "a"), 1),
          Successor.of("b", new Word(word.letters + "b"), costOfB));
    }
  }

  @Test
  void itExpandsNewNodesInBestFirstOrder() {
    Set<Word> seen = new HashSet<>();
    List<Double> costs = new ArrayList<>();
    SearchListener<Word> listener =
        new SearchListener<>() {
          @Override
          public void expanded(Node<Word> node) {
            if (seen.add(node.state())) {
              costs.add(node.cost());
            }
          }
        };

    Statistics work =
        Search.of(new Spelling("babbab", 1.75))
            .using("rbfs")
            .watchedBy(listener)
            .run()
            .statistics();

    assertThat(costs).hasSizeGreaterThan(100).isSorted();
    assertThat(work.counters().get("reexpanded")).isBetween(1L, work.expanded() - costs.size());
  }

  @Test
  void itsMemoryIsLinearInTheDepth() {
    Statistics work = Search.of(new Spelling("b".repeat(15), 1)).using("rbfs").run().statistics();

    // Inheriting F keeps the work on a uniform tree to that of iterative deepening.
    assertThat(work.expanded()).isBetween(1L << 14, 1L << 17);
    assertThat(work.stored()).isLessThanOrEqualTo(2 * 16 + 1);
    assertThat(work.peakBytes()).isLessThan(100_000);
  }
}
