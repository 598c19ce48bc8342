package dev.statespace.internal.questions;

import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.internal.engine.NodeTree;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Space;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The states and moves that lie on an optimal solution. Its paths are those solutions. */
final class SolutionGraph<S extends State> {
  final TightMoves moves;
  final BitSet goals;
  final BitSet starts = new BitSet();

  /** The states from which a goal can be reached. */
  private final BitSet useful;

  private final Space<S> space;
  private final NodeTree tree;
  private @Nullable BigInteger count;
  private boolean isCounted;

  SolutionGraph(Space<S> space, NodeTree tree, TightMoves moves, BitSet goals) {
    this.space = space;
    this.tree = tree;
    this.moves = moves;
    this.goals = goals;
    useful = moves.keepToward(goals);
    ChildList roots = space.roots(false);
    for (int root = 0; root < roots.size(); root++) {
      starts.set(tree.find(roots.state(root)));
    }
    starts.and(useful);
  }

  /** The number of paths; empty if there is a cycle. */
  synchronized Optional<BigInteger> count() {
    if (!isCounted) {
      count = countPaths();
      isCounted = true;
    }
    return Optional.ofNullable(count);
  }

  boolean isDearer(int id, int other) {
    return moves.isCheaper(other, id);
  }

  /** Replays some moves from a start against the rules. */
  synchronized Solution<S> solution(int start, int[] path, int length) {
    long[] states = new long[length + 1];
    int[] ranks = new int[length];
    states[0] = tree.state(start);
    for (int i = 0; i < length; i++) {
      states[i + 1] = tree.state(moves.target(path[i]));
      ranks[i] = moves.rank(i == 0 ? start : moves.target(path[i - 1]), path[i]);
    }
    return space.play(states, ranks).solution();
  }

  /** Its states, the cheapest first. */
  synchronized List<S> states() {
    Stream<Integer> nodes = useful.stream().boxed().sorted(Comparator.comparingDouble(tree::cost));
    return nodes.map(node -> space.stateOf(tree.state(node), tree.objectOf(node))).toList();
  }

  /** Adds the counts up in topological order, which stalls at a cycle. */
  private @Nullable BigInteger countPaths() {
    int[] waiting = new int[tree.size()];
    for (int id = useful.nextSetBit(0); id >= 0; id = useful.nextSetBit(id + 1)) {
      for (int move = moves.first(id); move < moves.end(id); move++) {
        waiting[moves.target(move)]++;
      }
    }
    Map<Integer, BigInteger> ways = new HashMap<>();
    starts.stream().forEach(start -> ways.put(start, BigInteger.ONE));
    Deque<Integer> ready =
        new ArrayDeque<>(useful.stream().filter(id -> waiting[id] == 0).boxed().toList());
    BigInteger total = BigInteger.ZERO;
    int counted = 0;
    for (; !ready.isEmpty(); counted++) {
      int id = ready.removeFirst();
      BigInteger here = Objects.requireNonNullElse(ways.remove(id), BigInteger.ZERO);
      total = goals.get(id) ? total.add(here) : total;
      for (int move = moves.first(id); move < moves.end(id); move++) {
        int target = moves.target(move);
        ways.merge(target, here, BigInteger::add);
        if (--waiting[target] == 0) {
          ready.addLast(target);
        }
      }
    }
    return counted == useful.cardinality() ? total : null;
  }
}
