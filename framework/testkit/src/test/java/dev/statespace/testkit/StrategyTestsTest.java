package dev.statespace.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Problem;
import dev.statespace.Promise;
import dev.statespace.SearchContext;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Expander;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Run;
import dev.statespace.kit.SearchTree;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Options;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class StrategyTestsTest {
  enum Flaw {
    NONE,
    NEVER_REOPENS,
    TESTS_THE_GOAL_EARLY,
    OVERWEIGHTS,
    FIRST_START_ONLY,
    BYPASSES_THE_CONTEXT,
    NO_CLOSED_SET,
    REMEMBERS_THE_LAST_RUN,
    BOUND_IS_EXCLUSIVE
  }

  /** A* with one flaw. */
  record Flawed(Flaw flaw, Promise promise, AtomicInteger runs) implements SearchStrategy {
    record Trail<S>(S state, Trail<S> before, double cost, double priority) {
      List<S> states() {
        Deque<S> states = new ArrayDeque<>();
        for (Trail<S> trail = this; trail != null; trail = trail.before) {
          states.addFirst(trail.state);
        }
        return List.copyOf(states);
      }
    }

    @Override
    public String name() {
      return "flawed";
    }

    @Override
    public double costFactor() {
      return 1.1;
    }

    @Override
    public <S extends State> SearchResult<S> search(SearchContext<S> context) {
      Problem<S> problem = context.problem();
      Queue<Trail<S>> open = new PriorityQueue<>(Comparator.comparingDouble(Trail::priority));
      for (S start : flaw == Flaw.FIRST_START_ONLY ? List.of(problem.start()) : problem.starts()) {
        open.add(new Trail<>(start, null, 0, 0));
      }
      if (flaw == Flaw.REMEMBERS_THE_LAST_RUN) {
        IntStream.range(0, runs.incrementAndGet() % 7)
            .forEach(i -> context.expand(problem.start()));
      }
      Map<S, Double> closed = new HashMap<>();
      for (Trail<S> trail = open.poll(); trail != null; trail = open.poll()) {
        if (problem.isGoal(trail.state)) {
          return context.solved(trail.states(), promise == Promise.OPTIMAL);
        }
        Double before = flaw == Flaw.NO_CLOSED_SET ? null : closed.get(trail.state);
        if (before == null || (trail.cost < before && flaw != Flaw.NEVER_REOPENS)) {
          closed.put(trail.state, trail.cost);
          expand(context, trail, open);
        }
      }
      return context.exhausted();
    }

    private <S extends State> void expand(
        SearchContext<S> context, Trail<S> trail, Queue<Trail<S>> open) {
      Problem<S> problem = context.problem();
      boolean bypass = flaw == Flaw.BYPASSES_THE_CONTEXT;
      for (Successor<S> move :
          bypass ? problem.successors(trail.state) : context.expand(trail.state)) {
        double cost = trail.cost + move.cost();
        double priority =
            cost + (flaw == Flaw.OVERWEIGHTS ? 9 : 1) * context.estimate(move.state());
        boolean early = flaw == Flaw.TESTS_THE_GOAL_EARLY && problem.isGoal(move.state());
        if (flaw == Flaw.BOUND_IS_EXCLUSIVE
            ? cost < context.maxCost()
            : cost <= context.maxCost()) {
          open.add(new Trail<>(move.state(), trail, cost, early ? -1 : priority));
        }
      }
    }
  }

  /** Uniform cost on the kit, which either never pauses or pops a node before it asks. */
  record BadAtPausing(boolean pauses) implements KitStrategy {
    @Override
    public String name() {
      return "bad-at-pausing";
    }

    @Override
    public Promise promise() {
      return Promise.OPTIMAL;
    }

    @Override
    public <S extends State> Algorithm begin(Run<S> run, Options options) {
      Expander moves = run.forward();
      SearchTree tree = moves.newTree(true);
      OpenList open = tree.newOpenList(OpenList.Ties.OLDEST);
      for (long start : moves.roots()) {
        open.push(tree.relax(start, 0, SearchTree.NONE), 0);
      }
      return () -> {
        while (!open.isEmpty()) {
          int node = open.pop();
          if (pauses && run.shouldPause()) {
            return Algorithm.Status.PAUSED;
          }
          if (run.isGoal(tree.state(node))) {
            run.offer(tree.pathTo(node), tree.cost(node));
            break;
          }
          for (int move = tree.expand(node) - 1; move >= 0; move--) {
            int child = tree.relax(moves.state(move), tree.cost(node) + moves.cost(move), node);
            if (child != SearchTree.NONE) {
              open.push(child, tree.cost(child));
            }
          }
        }
        return Algorithm.Status.EXHAUSTED;
      };
    }
  }

  @TestFactory
  Stream<DynamicContainer> everyBuiltInStrategyKeepsItsPromise() {
    return Catalog.installed().strategies().stream()
        .map(
            s ->
                DynamicContainer.dynamicContainer(
                    s.name(), StrategyTests.of(s).graphs(100).tests()));
  }

  @TestFactory
  Stream<DynamicTest> aSoundStrategyOfOurOwnPasses() {
    return tests(Flaw.NONE, Promise.OPTIMAL);
  }

  @Test
  void aStarThatNeverReopensFailsUnderAnInconsistentHeuristic() {
    assertThat(failure(Flaw.NEVER_REOPENS, Promise.OPTIMAL, "whole costs"))
        .contains("promises OPTIMAL", "INCONSISTENT", "arcs=[");
  }

  @Test
  void eachPromiseIsHeldToItsOwnMeasure() {
    assertThat(failure(Flaw.TESTS_THE_GOAL_EARLY, Promise.OPTIMAL, "whole costs"))
        .contains("promises OPTIMAL");
    assertThat(failure(Flaw.OVERWEIGHTS, Promise.BOUNDED, "whole costs"))
        .contains("promises BOUNDED");
    assertThat(failure(Flaw.NONE, Promise.FEWEST_STEPS, "whole costs"))
        .contains("promises FEWEST_STEPS");
  }

  @Test
  void aFalseClaimThatThereIsNoSolutionFails() {
    assertThat(failure(Flaw.FIRST_START_ONLY, Promise.ANY_PATH, "unit costs"))
        .contains("says that there is no solution");
    assertThat(failure(Flaw.BOUND_IS_EXCLUSIVE, Promise.OPTIMAL, "cost bound"))
        .contains("says that there is no solution", "max cost");
  }

  @Test
  void aSearchThatNeverEndsFailsAndDoesNotHang() {
    assertThat(failure(Flaw.NO_CLOSED_SET, Promise.OPTIMAL, "cost nothing"))
        .contains("did not finish");
  }

  @Test
  void ignoringTheLimitsFails() {
    assertThat(failure(Flaw.BYPASSES_THE_CONTEXT, Promise.OPTIMAL, "limit on expansions"))
        .contains("get every successor from expand");
  }

  @Test
  void keepingStateBetweenRunsFails() {
    assertThat(failure(Flaw.REMEMBERS_THE_LAST_RUN, Promise.OPTIMAL, "same path"))
        .contains("a second run");
  }

  @Test
  void losingANodeAtAPauseFailsAndSoDoesNeverPausing() {
    assertThat(failure(StrategyTests.of(new BadAtPausing(true)).tests(), "paused"))
        .contains("paused after each expansion", "arcs=[");
    assertThat(failure(StrategyTests.of(new BadAtPausing(false)).tests(), "paused"))
        .contains("ask shouldPause");
  }

  private static String failure(Flaw flaw, Promise promise, String testName) {
    return failure(tests(flaw, promise), testName);
  }

  private static String failure(Stream<DynamicTest> tests, String testName) {
    List<String> failures =
        FailedTests.of(tests.filter(test -> test.getDisplayName().contains(testName)));
    assertThat(failures).hasSize(1);
    return failures.get(0);
  }

  private static Stream<DynamicTest> tests(Flaw flaw, Promise promise) {
    return StrategyTests.of(new Flawed(flaw, promise, new AtomicInteger())).tests();
  }
}
