package dev.statespace.check;

import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.check.Node.Edge;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The best known way on from each state, for costs or rewards, by Bellman and Ford's algorithm. */
final class BestRests<S extends State> {
  private static final int STEPS_WHEN_OUT_OF_TIME = 200_000;

  /** A way to a solution's end. Its gain is its reward, or minus its cost. */
  record Rest(double gain, double size, int moves, String action, @Nullable Rest then) {
    /** Whether it gains more than some amount, by more than rounding. */
    boolean beats(double amount) {
      return gain - amount > Math.min(0.5, size * 0x1p-32);
    }

    List<String> actions() {
      List<String> actions = new ArrayList<>();
      for (Rest rest = this; rest.then != null; rest = rest.then) {
        actions.add(rest.action);
      }
      return actions;
    }
  }

  private final List<@Nullable Rest> rests;

  /** The states beyond which some are unseen. */
  private final BitSet unfinished = new BitSet();

  private boolean settled = true;

  BestRests(PluginCalls<S> probe, SeenSpace<S> graph) {
    List<Node<S>> nodes = graph.nodes();
    rests = new ArrayList<>(Collections.nCopies(nodes.size(), null));
    Deque<Node<S>> changed = new ArrayDeque<>();
    Deque<Node<S>> unseen = new ArrayDeque<>();
    for (Node<S> node : nodes) {
      if (node.isGoal || probe.has(Trait.ENDS_ANYWHERE)) {
        rests.set(node.id, new Rest(0, 0, 0, "", null));
        changed.push(node);
      }
      if (!node.isGoal && !node.isExpanded) {
        unseen.add(node);
      }
    }
    while (!unseen.isEmpty()) {
      Node<S> node = unseen.remove();
      if (!unfinished.get(node.id)) {
        unfinished.set(node.id);
        node.in.forEach(edge -> unseen.add(edge.from()));
      }
    }
    improve(changed, probe.has(Trait.REWARDS) ? 1 : -1, graph.deadline());
  }

  private void improve(Deque<Node<S>> changed, int sign, Deadline deadline) {
    BitSet queued = new BitSet();
    changed.forEach(node -> queued.set(node.id));
    for (long step = 0; !changed.isEmpty() && settled; step++) {
      Node<S> node = changed.remove();
      queued.clear(node.id);
      Rest then = Objects.requireNonNull(of(node));
      for (Edge<S> edge : node.in) {
        double gain = then.gain + sign * edge.cost();
        Rest rest =
            new Rest(gain, then.size + Math.abs(edge.cost()), then.moves + 1, edge.action(), then);
        Rest old = of(edge.from());
        if (!edge.from().isGoal && (old == null || rest.beats(old.gain))) {
          rests.set(edge.from().id, rest);
          if (!queued.get(edge.from().id)) {
            queued.set(edge.from().id);
            changed.add(edge.from());
          }
        }
      }
      // A longer way has a cycle that gains for ever.
      settled =
          then.moves <= rests.size() && (step < STEPS_WHEN_OUT_OF_TIME || !deadline.hasPassed());
    }
  }

  @Nullable Rest of(Node<S> node) {
    return rests.get(node.id);
  }

  /** Whether there is surely no better way from a state than the one that is known, if any. */
  boolean isExact(Node<S> node) {
    return settled && !unfinished.get(node.id);
  }
}
