package dev.statespace.internal.space;

import dev.statespace.Heuristic;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.PackedReversible;
import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A packed problem's space, where a handle is the state itself. */
final class PackedSpace extends Space<Packed> {
  private final PackedProblem packed;
  private final @Nullable DenseProblem dense;

  PackedSpace(PackedProblem packed) {
    super(packed);
    this.packed = packed;
    dense = packed instanceof DenseProblem numbered ? numbered : null;
  }

  @Override
  public long handleOf(Packed state) {
    return state.bits();
  }

  @Override
  public Packed stateOf(long handle) {
    return new Packed(handle);
  }

  @Override
  public long translate(Space<Packed> other, long handle) {
    return handle;
  }

  @Override
  public int mark() {
    return 0;
  }

  @Override
  public void release(int mark) {}

  @Override
  public boolean isPortable(long handle) {
    return true;
  }

  @Override
  public long indexSize() {
    return dense == null || dense.indexSize() <= 0 ? SPARSE : dense.indexSize();
  }

  @Override
  public long index(long handle) {
    return dense == null ? handle : dense.index(handle);
  }

  /** A view, because branch and bound offers many long paths and only the last is read. */
  @Override
  public List<Packed> statesOf(long[] handles) {
    return new AbstractList<>() {
      @Override
      public Packed get(int index) {
        return new Packed(handles[index]);
      }

      @Override
      public int size() {
        return handles.length;
      }
    };
  }

  @Override
  boolean testGoal(long handle) {
    return packed.isGoal(handle);
  }

  @Override
  void listSuccessors(long handle, Moves moves) {
    packed.successors(handle, moves);
  }

  @Override
  void listPredecessors(long handle, Moves moves) {
    if (packed instanceof PackedReversible reversible) {
      reversible.predecessors(handle, moves);
    } else {
      super.listPredecessors(handle, moves);
    }
  }

  @Override
  PackedHeuristic onHandles(Heuristic<Packed> heuristic) {
    return heuristic instanceof PackedHeuristic direct ? direct : super.onHandles(heuristic);
  }
}
