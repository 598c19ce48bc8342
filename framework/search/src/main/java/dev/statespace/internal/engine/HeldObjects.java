package dev.statespace.internal.engine;

import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the object for a handle that a strategy brings back. It is the one that came with the
 * handle when the strategy last got it; or else that of the path that a tree records; or else that
 * of the cheapest path that expansions have shown.
 */
final class HeldObjects {
  private static final int ENTRY_BYTES = 96;

  /** What lists moves for a strategy. */
  interface Lender {
    /**
     * Keeps the objects of the listed moves that no tree has heard of, whose handles may come back.
     */
    void keepLeftovers();
  }

  /** A tree. */
  interface Holder {
    /**
     * The object of the path that it records to a state, if it grows in a direction and has one.
     */
    @Nullable Object objectFor(long handle, boolean backward);
  }

  /** A state that no tree looks after. */
  private static final class Loose {
    final long handle;

    /** The space's mark, once this state had its handle. */
    final int mark;

    Object object;
    double cost;

    Loose(long handle, int mark, Object object, double cost) {
      this.handle = handle;
      this.mark = mark;
      this.object = object;
      this.cost = cost;
    }
  }

  private final Space<?> space;
  private final Budget budget;
  private final List<Lender> expanders = new ArrayList<>();
  private final List<Holder> trees = new ArrayList<>();
  private final Map<Long, Loose> loose = new HashMap<>();
  private final List<Loose> inOrder = new ArrayList<>();
  private int charged;
  private long lastHandle;
  private boolean lastWasListed;
  private @Nullable Object lastObject;

  HeldObjects(Space<?> space, Budget budget) {
    this.space = space;
    this.budget = budget;
  }

  void add(Lender expander) {
    expanders.add(expander);
  }

  void add(Holder tree) {
    trees.add(tree);
  }

  /** Notes the handle that the strategy is being given, with its object if that is at hand. */
  void handOut(long handle, @Nullable Object object) {
    lastHandle = handle;
    lastObject = object;
    lastWasListed = false;
  }

  /** The same, for the state that a listed move leads to. */
  void handOutListed(long handle, @Nullable Object object) {
    handOut(handle, object);
    lastWasListed = true;
  }

  /** Keeps a state until a {@link #release}, unless it has an equal one by a path as cheap. */
  void keep(long handle, Object object, double cost) {
    Loose known = loose.get(handle);
    if (known == null) {
      if (inOrder.size() == charged) {
        budget.charge(ENTRY_BYTES);
        charged++;
      }
      inOrder.add(new Loose(handle, space.mark(), object, cost));
      loose.put(handle, inOrder.get(inOrder.size() - 1));
    } else if (cost < known.cost) {
      known.object = object;
      known.cost = cost;
    }
  }

  /** Keeps an object that the strategy has chosen for a handle. */
  void adopt(long handle, Object object) {
    keep(handle, object, Double.POSITIVE_INFINITY);
    Objects.requireNonNull(loose.get(handle)).object = object;
    handOut(handle, object);
  }

  /** The cost of the cheapest path that expansions have shown to a state; 0 if they show none. */
  double costOf(long handle) {
    Loose known = loose.get(handle);
    return known == null || Double.isInfinite(known.cost) ? 0 : known.cost;
  }

  /** The object for a handle. Where both directions know it, the given one decides. */
  Object of(long handle, boolean backward) {
    Object last = lastObject;
    return last != null && handle == lastHandle ? last : lookUp(handle, backward);
  }

  /** The object to expand. Having just seen a move to a state does not make that its path. */
  Object toExpand(long handle, boolean backward) {
    return lastWasListed ? lookUp(handle, backward) : of(handle, backward);
  }

  /** The object for a handle if it is kept outside the trees. */
  @Nullable Object outsideTrees(long handle) {
    for (Lender expander : expanders) {
      expander.keepLeftovers();
    }
    Loose known = loose.get(handle);
    return known == null ? null : known.object;
  }

  private Object lookUp(long handle, boolean backward) {
    Object found = inTrees(handle, backward);
    found = found != null ? found : outsideTrees(handle);
    found = found != null ? found : inTrees(handle, !backward);
    if (found == null) {
      throw new IllegalArgumentException(
          "no state has the handle " + handle + ", or it was released");
    }
    return found;
  }

  private @Nullable Object inTrees(long handle, boolean backward) {
    for (int i = trees.size() - 1; i >= 0; i--) {
      Object found = trees.get(i).objectFor(handle, backward);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  int mark() {
    return inOrder.size();
  }

  void release(int mark) {
    if (mark < inOrder.size() && trees.isEmpty()) {
      List<Loose> released = inOrder.subList(mark, inOrder.size());
      released.forEach(state -> loose.remove(state.handle));
      released.clear();
      space.release(mark == 0 ? 0 : inOrder.get(mark - 1).mark);
      lastObject = null;
    }
  }
}
