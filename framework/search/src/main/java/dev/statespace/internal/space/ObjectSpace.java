package dev.statespace.internal.space;

import dev.statespace.Problem;
import dev.statespace.SinkProblem;
import dev.statespace.State;
import dev.statespace.SuccessorSink;
import dev.statespace.internal.records.Interner;
import dev.statespace.internal.store.Budget;
import dev.statespace.packed.Moves;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The space of a problem that has only objects, whose handles come from an {@link Interner}. */
final class ObjectSpace<S extends State> extends Space<S> {
  private static final long FIRST_AUDIT = 64;

  private final Interner interner;
  private final @Nullable SinkProblem<S> pushing;
  private final @Nullable BareValues<S> bare;
  private long expansions;

  @SuppressWarnings("unchecked") // A problem has one type of state.
  ObjectSpace(Problem<S> problem, Budget budget) {
    super(problem);
    // Asked once, since testing for an interface that a class lacks is a search each time.
    pushing = problem instanceof SinkProblem<S> sinking ? sinking : null;
    bare = problem instanceof BareValues<?> values ? (BareValues<S>) values : null;
    List<S> starts = problem.starts();
    Object sample = starts.isEmpty() ? new Object() : valueOf(starts.get(0));
    interner = Interner.like(sample, bare == null ? problem.getClass() : bare.author(), budget);
  }

  @Override
  public long handleOf(S state) {
    return interner.handleOf(valueOf(state));
  }

  @Override
  @SuppressWarnings("unchecked") // Only states are given handles.
  public S stateOf(long handle) {
    Object value = interner.stateOf(handle);
    return bare == null ? (S) value : bare.wrap(value);
  }

  @Override
  public long translate(Space<S> other, long handle) {
    int mark = mark();
    long here = handleOf(other.stateOf(handle));
    boolean isNew = mark() != mark;
    release(mark);
    return isNew ? ABSENT : here;
  }

  @Override
  public int mark() {
    return interner.mark();
  }

  @Override
  public void release(int mark) {
    interner.release(mark);
  }

  @Override
  public boolean isPortable(long handle) {
    return interner.isPortable(handle);
  }

  @Override
  public long indexSize() {
    return SPARSE;
  }

  @Override
  public void requireUnchanged() {
    Optional<Object> changed = interner.findChanged();
    if (changed.isPresent()) {
      throw Faults.changed(changed.get());
    }
  }

  @Override
  boolean testGoal(long handle) {
    return bare == null
        ? problem.isGoal(stateOf(handle))
        : bare.isGoalValue(interner.stateOf(handle));
  }

  @Override
  void listSuccessors(long handle, Moves moves) {
    Object changed = interner.noticedChange();
    if (changed != null) {
      throw Faults.changed(changed);
    }
    if (!isPortable(handle) && Long.bitCount(++expansions) == 1 && expansions >= FIRST_AUDIT) {
      // States that never equal each other would make a search run until memory is full.
      Faults.requireRepeatable(problem, stateOf(handle));
    }
    if (pushing != null) {
      pushing.successors(stateOf(handle), new Sink<>(interner, moves));
    } else if (bare != null) {
      bare.push(interner.stateOf(handle), false, new BareValues.Handing(interner, moves));
    } else {
      feed(problem.successors(stateOf(handle)), moves);
    }
  }

  @Override
  void listPredecessors(long handle, Moves moves) {
    if (bare != null) {
      bare.push(interner.stateOf(handle), true, new BareValues.Handing(interner, moves));
    } else {
      super.listPredecessors(handle, moves);
    }
  }

  private Object valueOf(S state) {
    return bare == null ? state : bare.unwrap(state);
  }

  /** One for each expansion, since the engine may expand a child from inside {@code add}. */
  private static final class Sink<S extends State> implements SuccessorSink<S> {
    private final Interner interner;
    private final Moves moves;
    private int move;

    Sink(Interner interner, Moves moves) {
      this.interner = interner;
      this.moves = moves;
    }

    @Override
    public void add(String action, S state, double cost) {
      moves.add(interner.handleOf(state), move++, cost);
    }

    @Override
    public void add(String action, S state) {
      moves.add(interner.handleOf(state), move++);
    }
  }
}
