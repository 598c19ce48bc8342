package dev.statespace.check;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Packed;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Takes random walks on several threads at once, and asks each question twice. It does so at the
 * start, while the problem's caches are empty, and at the end, from everywhere. A race can escape.
 */
final class ThreadInspector<S extends State> implements Inspector<S> {
  /** For each thread, the steps between its naps. */
  private static final List<Integer> NAP_EVERY = List.of(1, 4, 16, 64);

  private static final int MIN_STEPS = 20;
  private static final int WALK_LENGTH = 100;
  private static final long MIN_NANOS = 15_000_000;
  private static final long MAX_NANOS = 200_000_000;
  private static final long PATIENCE_NANOS = 1_000_000_000;

  private final PluginCalls<S> probe;
  private final List<Heuristic<S>> heuristics;

  ThreadInspector(PluginCalls<S> probe, List<Heuristic<S>> heuristics) {
    this.probe = probe;
    this.heuristics = heuristics;
  }

  @Override
  public void expanded(Node<S> node) {
    if (node.id == 0) {
      race(List.of(node), MIN_NANOS);
    }
  }

  @Override
  public void finished(SeenSpace<S> graph) {
    race(graph.nodes(), Math.max(MIN_NANOS, Math.min(MAX_NANOS, graph.deadline().nanosLeft() / 2)));
  }

  private void race(List<Node<S>> roots, long nanos) {
    probe.applies(Check.THREADS);
    Node<S> spoiled = roots.isEmpty() ? null : new Race(roots, nanos).run(NAP_EVERY.size());
    // Answers that differ on one thread too are another check's finding.
    if (spoiled != null && new Race(List.of(spoiled, roots.get(0)), nanos).run(1) == null) {
      String summary =
          "the problem declares THREAD_SAFE, but on several threads a state's moves, goal test,"
              + " index or estimate come out differently";
      probe
          .fault(Check.THREADS, spoiled, summary)
          .remedy(
              "keep scratch arrays and caches out of the fields of the problem and its"
                  + " heuristics, or take THREAD_SAFE out of traits()");
    }
  }

  /** One go of several walkers, which ends at the first state that gets two different answers. */
  private final class Race {
    private final List<Node<S>> roots;
    private final long nanos;
    private volatile @Nullable Node<S> spoiled;

    Race(List<Node<S>> roots, long nanos) {
      this.roots = List.copyOf(roots);
      this.nanos = nanos;
    }

    @Nullable Node<S> run(int threads) {
      Phaser start = new Phaser(threads);
      List<Callable<Object>> walkers =
          NAP_EVERY.stream()
              .limit(threads)
              .map(n -> Executors.callable(() -> walk(start, n)))
              .toList();
      ExecutorService pool = Executors.newCachedThreadPool(Watchdog::daemon);
      try {
        // A call that is stuck is left to the check on one thread, which says where.
        pool.invokeAll(walkers, nanos + PATIENCE_NANOS, TimeUnit.NANOSECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      } finally {
        start.forceTermination();
        pool.shutdownNow();
      }
      return spoiled;
    }

    private void walk(Phaser start, int napEvery) {
      start.arriveAndAwaitAdvance();
      Deadline deadline = Deadline.after(Duration.ofNanos(nanos));
      Random random = ThreadLocalRandom.current();
      Node<S> node = null;
      for (int i = 0; spoiled == null && (i < MIN_STEPS || !deadline.hasPassed()); i++) {
        if (node == null || i % WALK_LENGTH == 0) {
          node = roots.get(random.nextInt(roots.size()));
        }
        // A thread that wakes cuts into another's call, so a race shows even on one core.
        LockSupport.parkNanos(i % napEvery == 0 ? 1 : 0);
        Answers<S> answers = ask(node.state);
        if (!answers.equals(ask(node.state))) {
          spoiled = node;
        }
        List<Successor<S>> moves = answers.moves();
        node = moves.isEmpty() ? null : node.after(moves.get(random.nextInt(moves.size())));
      }
    }
  }

  private record Answers<S extends State>(List<Successor<S>> moves, List<Object> others) {}

  private Answers<S> ask(S state) {
    Problem<S> problem = probe.problem;
    List<Successor<S>> moves = new ArrayList<>();
    List<Object> others = new ArrayList<>();
    Runnable questions =
        () -> {
          boolean isGoal = problem.isGoal(state);
          others.add(isGoal);
          moves.addAll(isGoal ? List.of() : List.copyOf(problem.successors(state)));
          heuristics.forEach(heuristic -> others.add(heuristic.estimate(state)));
          if (problem instanceof Reversible<S> reversible) {
            others.addAll(reversible.predecessors(state));
          }
          if (problem instanceof DenseProblem dense && state instanceof Packed packed) {
            others.add(dense.stateAt(dense.index(packed.bits())));
          }
        };
    Fault.thrownBy(questions).ifPresent(thrown -> others.add(thrown.getClass()));
    return new Answers<>(moves, others);
  }
}
