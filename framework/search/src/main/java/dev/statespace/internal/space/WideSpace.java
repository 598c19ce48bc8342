package dev.statespace.internal.space;

import dev.statespace.Heuristic;
import dev.statespace.ProblemException;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.ValueRegistry;
import dev.statespace.packed.Moves;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideHeuristic;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A wide problem's space, where a handle is the state's place in an arena. */
final class WideSpace extends Space<Wide> implements WideMoves {
  private final WideProblem wide;
  private final ValueRegistry registry;
  private final long[] words;
  private Moves receiver = (state, move, cost) -> {};

  WideSpace(ObjectRules<Wide> rules, Budget budget) {
    super(rules);
    wide = (WideProblem) problem;
    registry = new ValueRegistry(budget);
    List<Wide> starts = rules.roots(false);
    words = (starts.isEmpty() ? wide.start() : starts.get(0)).words();
  }

  @Override
  public long handleOf(Wide state) {
    return intern(state.words());
  }

  @Override
  public long find(Wide state) {
    long[] sought = state.words();
    return registry.idOf(sought, sought.length, false);
  }

  @Override
  public Wide stateOf(long handle, @Nullable Object object) {
    return object != null ? (Wide) object : new Wide(wordsOf(handle));
  }

  @Override
  public long translate(Space<Wide> other, long handle, @Nullable Object object) {
    return registry.idOf(((WideSpace) other).wordsOf(handle), words.length, false);
  }

  @Override
  public int mark() {
    return registry.size();
  }

  @Override
  public void release(int mark) {
    registry.release(mark);
  }

  @Override
  public void add(long[] state, int move, double cost) {
    receiver.add(intern(state), move, cost);
  }

  @Override
  public boolean isGoal(long handle, @Nullable Object object) {
    try {
      return wide.isGoal(wordsOf(handle));
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(wide, "isGoal", stateOf(handle, null), thrown);
    }
  }

  @Override
  public void list(long handle, @Nullable Object object, boolean backward, ChildList children) {
    if (backward) {
      listPredecessors(handle, children);
      return;
    }
    receiver = children;
    try {
      wide.successors(wordsOf(handle), this);
    } catch (RuntimeException | Error thrown) {
      throw Faults.whileExpanding(wide, stateOf(handle, null), false, thrown);
    }
  }

  @Override
  @Nullable PackedHeuristic onHandles(Heuristic<Wide> heuristic) {
    if (heuristic instanceof WideHeuristic direct) {
      return handle -> direct.estimate(wordsOf(handle));
    }
    return null;
  }

  @Override
  public @Nullable Lister newLister(boolean backward) {
    long[] own = new long[words.length];
    return backward
        ? null
        : (handle, object, children) ->
            wide.successors(
                registry.read((int) handle, own),
                (state, move, cost) -> {
                  int id = registry.idOf(state, state.length, false);
                  children.add(id, move, cost);
                  children.setObject(children.size() - 1, id < 0 ? new Wide(state) : null);
                });
  }

  @Override
  public void adopt(long handle, @Nullable Object object, ChildList children, int first) {
    for (int child = first; child < children.size(); child++) {
      if (children.state(child) == ABSENT) {
        children.states[child] = handleOf((Wide) children.made(child));
        children.setObject(child, null);
      }
    }
  }

  private long[] wordsOf(long handle) {
    return registry.read((int) handle, words);
  }

  private int intern(long[] state) {
    if (state.length != words.length) {
      throw new ProblemException(
          "a state has " + state.length + " words, but the start has " + words.length);
    }
    return registry.idOf(state, state.length, true);
  }
}
