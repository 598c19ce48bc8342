package dev.statespace.internal.space;

import dev.statespace.Heuristic;
import dev.statespace.packed.DenseProblem;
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
  private final @Nullable PackedReversible reversible;

  PackedSpace(ObjectRules<Packed> rules) {
    super(rules);
    packed = (PackedProblem) problem;
    dense = packed instanceof DenseProblem numbered ? numbered : null;
    reversible = packed instanceof PackedReversible bothWays ? bothWays : null;
  }

  @Override
  public long handleOf(Packed state) {
    return state.bits();
  }

  @Override
  public long find(Packed state) {
    return state.bits();
  }

  @Override
  public Packed stateOf(long handle, @Nullable Object object) {
    return new Packed(handle);
  }

  @Override
  public long hash(long handle, @Nullable Object object) {
    return handle;
  }

  @Override
  public int mark() {
    return 0;
  }

  @Override
  public void release(int mark) {}

  @Override
  public long indexSize() {
    return dense == null || dense.indexSize() <= 0 ? SPARSE : dense.indexSize();
  }

  @Override
  public long index(long handle) {
    try {
      return dense == null ? handle : dense.index(handle);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(packed, "index", new Packed(handle), thrown);
    }
  }

  /** A view, because branch and bound offers many long paths and only the last is read. */
  @Override
  public List<Packed> pathOf(long[] handles) {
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
  public boolean isGoal(long handle, @Nullable Object object) {
    try {
      return packed.isGoal(handle);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(packed, "isGoal", new Packed(handle), thrown);
    }
  }

  @Override
  public void list(long handle, @Nullable Object object, boolean backward, ChildList children) {
    try {
      if (!backward) {
        packed.successors(handle, children);
      } else if (reversible != null) {
        reversible.predecessors(handle, children);
      } else {
        listPredecessors(handle, children);
      }
    } catch (RuntimeException | Error thrown) {
      throw Faults.whileExpanding(packed, new Packed(handle), backward, thrown);
    }
  }

  @Override
  @Nullable PackedHeuristic onHandles(Heuristic<Packed> heuristic) {
    return heuristic instanceof PackedHeuristic direct ? direct : null;
  }

  @Override
  public Lister newLister(boolean backward) {
    return (handle, object, children) -> list(handle, null, backward, children);
  }
}
