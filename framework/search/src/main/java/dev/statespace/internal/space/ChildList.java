package dev.statespace.internal.space;

import dev.statespace.State;
import dev.statespace.SuccessorSink;
import dev.statespace.packed.Moves;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The moves out of some states, in the order in which the rules listed them. Each child has a
 * handle and, unless the problem's states are bits, the object that the rules made.
 */
public final class ChildList implements Moves, SuccessorSink<State> {
  private static final int FIRST_ROOM = 8;
  private static final int USES_OF_AN_ARRAY = 1024;

  long[] states = new long[FIRST_ROOM];
  private @Nullable Object[] objects = new Object[FIRST_ROOM];
  private double[] costs = new double[FIRST_ROOM];
  private int[] moves = new int[FIRST_ROOM];
  private int size;
  private int uses;
  private boolean seenAddIf;
  private final MoveCosts moveCosts;
  private final @Nullable BiConsumer<Object, Object> observer;

  /** An empty list, whose costs are checked. */
  public ChildList(MoveCosts moveCosts) {
    this(moveCosts, null);
  }

  /** One that shows each action and object to an observer, at the moment that the rules add it. */
  ChildList(MoveCosts moveCosts, @Nullable BiConsumer<Object, Object> observer) {
    this.moveCosts = moveCosts;
    this.observer = observer;
  }

  @Override
  public void add(long state, int move, double cost) {
    moveCosts.check(cost);
    int at = size;
    if (at >= states.length) {
      grow();
    }
    states[at] = state;
    costs[at] = cost;
    moves[at] = move;
    size = at + 1;
  }

  @Override
  public void addIf(boolean legal, long state, int move) {
    seenAddIf = true;
    if (legal) {
      add(state, move, 1);
    }
  }

  /** Whether the rules have shown that their moves are hard to predict. */
  public boolean hasSeenAddIf() {
    return seenAddIf;
  }

  @Override
  public void add(String action, State state, double cost) {
    addObject(action, state, cost);
  }

  /** Adds a child that has no handle yet. */
  public void addObject(Object action, Object state, double cost) {
    Objects.requireNonNull(state, "a state must not be null");
    moveCosts.check(cost);
    int at = size;
    if (at >= states.length) {
      grow();
    }
    objects[at] = state;
    costs[at] = cost;
    size = at + 1;
    if (observer != null) {
      observer.accept(action, state);
    }
  }

  /** Adds a child of another list. */
  public void addFrom(ChildList other, int child) {
    add(other.states[child], other.moves[child], other.costs[child]);
    objects[size - 1] = other.objects[child];
  }

  /** Replaces a child's object. */
  public void setObject(int child, @Nullable Object object) {
    objects[child] = object;
  }

  public void clear() {
    size = 0;
    // Storing into an array that has grown old costs a collector far more than a new array does.
    if (++uses % USES_OF_AN_ARRAY == 0) {
      objects = new Object[states.length];
    }
  }

  public int size() {
    return size;
  }

  public long state(int child) {
    return states[child];
  }

  /** An array that begins with the handles. */
  public long[] states() {
    return states;
  }

  public @Nullable Object object(int child) {
    return objects[child];
  }

  /** The object of a child that is known to have one. */
  Object made(int child) {
    return Objects.requireNonNull(objects[child]);
  }

  public double cost(int child) {
    return costs[child];
  }

  /** The number that a packed problem gave to a move. */
  public int move(int child) {
    return moves[child];
  }

  private void grow() {
    states = Arrays.copyOf(states, 2 * size);
    objects = Arrays.copyOf(objects, 2 * size);
    costs = Arrays.copyOf(costs, 2 * size);
    moves = Arrays.copyOf(moves, 2 * size);
  }
}
