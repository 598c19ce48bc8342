package dev.statespace.spark.internal;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.packed.Moves;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;

/** Small spaces, each named by a word of the input. Nothing here is serializable. */
public final class Arithmetic implements Puzzle {
  /** Runs before a task expands a state of the switches. Local executors share it with a test. */
  static volatile Runnable sabotage = () -> {};

  @Override
  public String name() {
    return "arithmetic";
  }

  @Override
  public List<Instance> read(Input input, Options options) {
    List<Instance> instances = new ArrayList<>();
    while (input.hasNext()) {
      instances.add(Instance.of(named(input.nextToken("a kind of problem").text())));
    }
    return instances;
  }

  @Override
  public Optional<Problem<?>> solvedProblem(Options options) {
    return Optional.of(new Switches(0));
  }

  static Problem<?> named(String kind) {
    return switch (kind) {
      case "products" -> new Products();
      case "unrepeatable" -> new Switches(System.nanoTime());
      case "shuffled" -> new Counter(Integer.MAX_VALUE);
      case "identical" -> new Counter(3);
      default -> new Switches(0);
    };
  }

  /** Counts to 8 by ones and twos, which each new problem lists in another order. */
  static final class Counter implements Problem<Counter.Count> {
    record Count(int value, List<Integer> steps) implements State {}

    private static final AtomicInteger MADE = new AtomicInteger();
    private static final List<Integer> STEPS = List.of(1, 2);

    private final int first = MADE.incrementAndGet() % 2;
    private final int comparesFrom;

    Counter(int comparesFrom) {
      this.comparesFrom = comparesFrom;
    }

    @Override
    public Count start() {
      return new Count(0, STEPS);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean isGoal(Count count) {
      return count.value() >= comparesFrom && count.steps() == STEPS;
    }

    @Override
    public List<Successor<Count>> successors(Count count) {
      return Stream.of(first, 1 - first)
          .map(place -> Math.min(8, count.value() + count.steps().get(place)))
          .map(value -> Successor.of("add", new Count(value, count.steps())))
          .toList();
    }
  }

  /** Six switches, so the layers are a row of Pascal's triangle. */
  static class Switches implements PackedProblem {
    private final long start;

    Switches(long start) {
      this.start = start;
    }

    @Override
    public long packedStart() {
      return start;
    }

    @Override
    public boolean isGoal(long state) {
      return state == 0;
    }

    @Override
    public void successors(long state, Moves moves) {
      if (TaskContext.get() != null) {
        sabotage.run();
      }
      for (int bit = 0; bit < 6; bit++) {
        moves.add(state ^ 1L << 12 * bit + 3, bit);
      }
    }

    @Override
    public String action(int move) {
      return "flip";
    }

    @Override
    public Set<Trait> traits() {
      return Set.of(Trait.TWO_WAY, Trait.THREAD_SAFE);
    }
  }

  /** One-way moves, with cycles and dead ends: multiply either number by 2, 3 or 5, modulo 14. */
  static final class Products implements WideProblem {
    @Override
    public long[] packedStart() {
      return new long[] {1, 1};
    }

    @Override
    public boolean isGoal(long[] state) {
      return state[0] == 9 && state[1] == 4;
    }

    @Override
    public void successors(long[] state, WideMoves moves) {
      for (int factor : new int[] {2, 3, 5}) {
        moves.add(new long[] {state[0] * factor % 14, state[1]}, factor);
        moves.add(new long[] {state[0], state[1] * factor % 14}, factor);
      }
    }

    @Override
    public String action(int move) {
      return "times " + move;
    }
  }
}
