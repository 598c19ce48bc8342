package dev.statespace.internal.questions;

import dev.statespace.Solution;
import dev.statespace.State;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.Spliterators;
import java.util.function.Consumer;

/** Walks a {@link SolutionGraph} depth-first, and yields each path that repeats no state. */
final class SimplePaths<S extends State> extends Spliterators.AbstractSpliterator<Solution<S>> {
  private final SolutionGraph<S> graph;
  private final TightMoves moves;
  private final boolean hasCycles;
  private final BitSet onPath = new BitSet();

  /** The moves taken from the start. */
  private int[] path = new int[16];

  private int length;
  private int start = -1;

  /** The next move to try from the end of the path; -1 between two starts. */
  private int nextMove = -1;

  SimplePaths(SolutionGraph<S> graph) {
    super(Long.MAX_VALUE, ORDERED | NONNULL);
    this.graph = graph;
    moves = graph.moves;
    hasCycles = graph.count().isEmpty();
  }

  @Override
  public boolean tryAdvance(Consumer<? super Solution<S>> action) {
    while (stepForward()) {
      if (graph.goals.get(end())) {
        action.accept(graph.solution(start, path, length));
        return true;
      }
    }
    return false;
  }

  /** Lengthens the path by one state, backing up as far as that takes. */
  private boolean stepForward() {
    while (nextMove >= 0) {
      if (nextMove == moves.end(end())) {
        onPath.clear(end());
        nextMove = length == 0 ? -1 : path[--length] + 1;
      } else if (canFinishFrom(moves.target(nextMove))) {
        if (length == path.length) {
          path = Arrays.copyOf(path, 2 * length);
        }
        path[length++] = nextMove;
        return enter();
      } else {
        nextMove++;
      }
    }
    int nextStart = graph.starts.nextSetBit(start + 1);
    if (nextStart < 0) {
      return false;
    }
    start = nextStart;
    return enter();
  }

  private boolean enter() {
    onPath.set(end());
    nextMove = moves.first(end());
    return true;
  }

  private int end() {
    return length == 0 ? start : moves.target(path[length - 1]);
  }

  /**
   * With cycles the path can block its own way, and finding that out late takes exponential time.
   */
  private boolean canFinishFrom(int state) {
    if (onPath.get(state)) {
      return false;
    }
    if (!hasCycles) {
      return true;
    }
    Set<Integer> seen = new HashSet<>(List.of(state));
    Deque<Integer> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      int id = pending.pop();
      // No way back to the path leads from a state that costs more than its end.
      if (graph.goals.get(id) || graph.isDearer(id, end())) {
        return true;
      }
      for (int move = moves.first(id); move < moves.end(id); move++) {
        int target = moves.target(move);
        if (!onPath.get(target) && seen.add(target)) {
          pending.push(target);
        }
      }
    }
    return false;
  }
}
