package dev.statespace.internal.pattern;

import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** An abstraction given as a list of arcs, whose goal is state 0. It counts its expansions. */
class ListedArcs implements PackedReversible {
  static final AtomicLong EXPANSIONS = new AtomicLong();

  record Arc(int from, int to, double cost) {}

  final int size;
  private final List<List<Arc>> incoming = new ArrayList<>();

  ListedArcs(int size, List<Arc> arcs) {
    this.size = size;
    IntStream.range(0, size).forEach(state -> incoming.add(new ArrayList<>()));
    arcs.forEach(arc -> incoming.get(arc.to).add(arc));
  }

  /** Each state leads to the one before it. */
  static List<Arc> chain(int size, double cost) {
    return IntStream.range(1, size).mapToObj(state -> new Arc(state, state - 1, cost)).toList();
  }

  @Override
  public void predecessors(long state, Moves moves) {
    EXPANSIONS.incrementAndGet();
    incoming.get((int) state).forEach(arc -> moves.add(arc.from, 0, arc.cost));
  }

  @Override
  public void successors(long state, Moves moves) {
    throw new AssertionError("a table is built backward");
  }

  @Override
  public long packedStart() {
    return 0;
  }

  @Override
  public boolean isGoal(long state) {
    return state == 0;
  }

  @Override
  public List<Packed> goals() {
    return starts();
  }

  @Override
  public String action(int move) {
    return "go";
  }

  /** The same, with an index. */
  static class Dense extends ListedArcs implements DenseProblem {
    Dense(int size, List<Arc> arcs) {
      super(size, arcs);
    }

    @Override
    public long indexSize() {
      return size;
    }
  }
}
