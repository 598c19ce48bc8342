package dev.statespace.check;

import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/**
 * Chooses the states to check. It goes breadth-first, which gives short counterexamples and the
 * whole of a small space. In a large one it then heads for a goal, looks around the goals, where
 * true costs are known, and takes random walks.
 */
final class Sampler<S extends State> {
  /** Each phase takes this many steps even when its time is up. */
  private static final int MIN_STEPS = 300;

  private static final int FIRST_LOOK = 3000;
  private static final int WALK_LENGTH = 200;
  private static final long MAX_BYTES = Math.min(600L << 20, Runtime.getRuntime().maxMemory() / 2);

  private final PluginCalls<S> probe;
  private final SeenSpace<S> graph;
  private final Random random;

  /** Nodes are numbered as they are found, so those from here on are the breadth-first queue. */
  private int next;

  Sampler(PluginCalls<S> probe, SeenSpace<S> graph, Random random) {
    this.probe = probe;
    this.graph = graph;
    this.random = random;
  }

  /** Checks the states nearest the start, and says whether those are all. */
  boolean lookBriefly(Deadline deadline) {
    // Little memory, since all the large instances are held until their turn comes.
    return breadthFirst(new Phase(deadline, 0.02, FIRST_LOOK));
  }

  /** Goes on from the start with most of the time, and says whether every state was reached. */
  boolean lookFully(Deadline deadline) {
    return breadthFirst(new Phase(deadline.share(0.65), 0.65, Integer.MAX_VALUE));
  }

  /** After a full look: a backward search also meets states that no start leads to. */
  void lookBack(Deadline deadline) {
    if (probe.problem instanceof Reversible) {
      aroundGoals(new Phase(deadline, 1, FIRST_LOOK));
    }
  }

  void sample(Deadline deadline, ToDoubleFunction<Node<S>> estimate) {
    if (graph.goals().isEmpty()) {
      headForGoal(new Phase(deadline.share(0.4), 0.8, Integer.MAX_VALUE), estimate);
    }
    aroundGoals(new Phase(deadline.share(0.5), 0.9, Integer.MAX_VALUE));
    walk(new Phase(deadline.share(0.7), 1, Integer.MAX_VALUE));
  }

  private boolean breadthFirst(Phase phase) {
    while (next < graph.nodes().size() && phase.step()) {
      graph.expand(graph.nodes().get(next++));
    }
    return next == graph.nodes().size();
  }

  /** Greedy best-first search. With no estimate to follow it goes deep, newest state first. */
  private void headForGoal(Phase phase, ToDoubleFunction<Node<S>> estimate) {
    Queue<Node<S>> open =
        new PriorityQueue<>(Comparator.comparingDouble(estimate).thenComparingInt(n -> -n.id));
    List<Node<S>> nodes = graph.nodes();
    int queued = next;
    while ((queued < nodes.size() || !open.isEmpty()) && phase.step()) {
      for (; queued < nodes.size(); queued++) {
        if (nodes.get(queued).isGoal) {
          return;
        }
        open.add(nodes.get(queued));
      }
      graph.expand(open.remove());
    }
  }

  private void aroundGoals(Phase phase) {
    if (probe.problem instanceof Reversible<S> reversible) {
      probe.survives(() -> reversible.goals().stream().limit(FIRST_LOOK).forEach(graph::add));
    }
    Queue<Node<S>> queue = new ArrayDeque<>(graph.goals());
    BitSet queued = new BitSet();
    queue.forEach(goal -> queued.set(goal.id));
    while (!queue.isEmpty() && phase.step()) {
      Node<S> node = queue.remove();
      graph.expand(node);
      List<Node<S>> neighbours = predecessors(node);
      node.in.forEach(edge -> neighbours.add(edge.from()));
      node.out.forEach(edge -> neighbours.add(edge.to()));
      for (Node<S> neighbour : neighbours) {
        if (!queued.get(neighbour.id)) {
          queued.set(neighbour.id);
          queue.add(neighbour);
        }
      }
    }
  }

  /** Only those that truly lead here: a false one is reported by itself, and may be no state. */
  private List<Node<S>> predecessors(Node<S> node) {
    List<Node<S>> found = new ArrayList<>();
    if (probe.problem instanceof Reversible<S> reversible) {
      Fault.thrownBy(
          () -> {
            for (Successor<S> move : List.copyOf(reversible.predecessors(node.state))) {
              if (reversible.successors(move.state()).stream()
                  .anyMatch(forward -> forward.state().equals(node.state))) {
                found.add(graph.add(move.state()));
              }
            }
          });
    }
    return found;
  }

  private void walk(Phase phase) {
    while (phase.step()) {
      Node<S> node = graph.nodes().get(random.nextInt(graph.nodes().size()));
      graph.expand(node);
      for (int i = 0; i < WALK_LENGTH && !node.out.isEmpty() && phase.step(); i++) {
        node = node.out.get(random.nextInt(node.out.size())).to();
        graph.expand(node);
      }
    }
  }

  /** The time, the memory and the steps that one way of exploring may use. */
  private final class Phase {
    private final Deadline deadline;
    private final double memoryShare;
    private final int maxSteps;
    private int steps;

    Phase(Deadline deadline, double memoryShare, int maxSteps) {
      this.deadline = deadline;
      this.memoryShare = memoryShare;
      this.maxSteps = maxSteps;
    }

    boolean step() {
      return !probe.isStopped()
          && !Thread.currentThread().isInterrupted()
          && graph.bytes() < memoryShare * MAX_BYTES
          && steps++ < maxSteps
          && (steps <= MIN_STEPS || !deadline.hasPassed());
    }
  }
}
