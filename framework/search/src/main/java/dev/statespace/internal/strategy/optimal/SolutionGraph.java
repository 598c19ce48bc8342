package dev.statespace.internal.strategy.optimal;

import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.internal.engine.Replay;
import dev.statespace.internal.space.Space;
import dev.statespace.kit.SearchTree;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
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
  private final SearchTree tree;
  private @Nullable BigInteger count;
  private boolean isCounted;

  SolutionGraph(Space<S> space, SearchTree tree, TightMoves moves, BitSet goals) {
    this.space = space;
    this.tree = tree;
    this.moves = moves;
    this.goals = goals;
    useful = moves.keepToward(goals);
    for (long root : space.roots(false)) {
      starts.set(tree.find(root));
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
  Solution<S> solution(int start, int[] path, int length) {
    long[] states = new long[length + 1];
    int[] places = new int[length];
    states[0] = tree.state(start);
    for (int i = 0; i < length; i++) {
      states[i + 1] = tree.state(moves.target(path[i]));
      places[i] = moves.place(path[i]);
    }
    return new Replay<>(space.problem(), space.statesOf(states), places).solution();
  }

  /** Its states, the cheapest first. */
  List<S> states() {
    Stream<Integer> nodes = useful.stream().boxed().sorted(Comparator.comparingDouble(tree::cost));
    return Collections.unmodifiableList(space.statesOf(nodes.mapToLong(tree::state).toArray()));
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
