package dev.statespace;

import dev.statespace.internal.keys.FirstStates;
import dev.statespace.internal.support.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The beginning of a plain breadth-first search, without the engine, whose set-up takes longer than
 * a search of a few dozen states.
 *
 * <p>It can only find a path. At anything else it stops, and plays the moves that it has listed to
 * the engine. So the rules are asked no more often, and the engine explains any fault but a changed
 * state.
 */
abstract class SmallSearch<S, A> {
  private static final int NONE = -1;
  private static final int FIRST_ROOM = 32;

  /** The path, once one is found. */
  final List<S> states = new ArrayList<>();

  final List<A> actions = new ArrayList<>();

  /** The queue and the seen set. */
  private final FirstStates seen = new FirstStates();

  /** Each move's action and then its state. */
  private Object[] listing = new Object[4 * FIRST_ROOM];

  private int listed;

  /** By state: its parent, and where its moves end once it is expanded. */
  private int[] parents = new int[FIRST_ROOM];

  private int[] ends = new int[FIRST_ROOM];
  private int expanded;
  private int played;

  /** What the rules threw in the last expansion. */
  private @Nullable Throwable thrown;

  /** Has the rules {@link #note} each move of a state. */
  abstract void list(S state);

  abstract boolean isGoal(S state);

  final void note(A action, S state) {
    if (listed == listing.length) {
      listing = Arrays.copyOf(listing, 2 * listed);
    }
    listing[listed++] = action;
    listing[listed++] = state;
  }

  /** Says whether it has found a shortest path. */
  final boolean solves(S start) {
    int goal;
    try {
      goal = search(start);
    } catch (RuntimeException | Error metAgainByTheEngine) {
      goal = NONE;
    }
    // Neither a replay nor the engine could tell what the rules had made.
    seen.requireUnchanged();
    try {
      return goal != NONE && replaysTo(goal) && isGoal(states.get(actions.size()));
    } catch (RuntimeException | Error metAgainByTheEngine) {
      return false;
    }
  }

  private int search(S start) {
    parents[seen.numberOf(start, true)] = NONE;
    int move = 0;
    for (int tested = 0; ; tested++) {
      while (tested == seen.size()) {
        if (expanded == seen.size() || Thread.currentThread().isInterrupted()) {
          return NONE;
        }
        for (expand(); move < listed; move += 2) {
          if (!enqueue(move + 1)) {
            return NONE;
          }
        }
      }
      if (isGoal(cast(seen.get(tested)))) {
        return tested;
      }
    }
  }

  private void expand() {
    try {
      list(cast(seen.get(expanded)));
    } catch (RuntimeException | Error fault) {
      thrown = fault;
      throw fault;
    } finally {
      ends[expanded++] = listed;
    }
  }

  /** Says whether there was room for the state at a place in the list. */
  private boolean enqueue(int place) {
    int next = seen.size();
    int child = seen.numberOf(listing[place], true);
    if (child == next) {
      if (child == parents.length) {
        parents = Arrays.copyOf(parents, FirstStates.MOST);
        ends = Arrays.copyOf(ends, FirstStates.MOST);
      }
      parents[child] = expanded - 1;
    } else if (child != NONE) {
      // Only the objects in the seen set are checked for a change.
      listing[place] = seen.get(child);
    }
    return child != NONE;
  }

  /** Makes the path to a state afresh, and says whether the rules still allow it. */
  private boolean replaysTo(int state) {
    if (parents[state] == NONE) {
      states.add(cast(seen.get(state)));
      return true;
    }
    if (!replaysTo(parents[state])) {
      return false;
    }
    listed = ends[expanded - 1];
    S here = states.get(actions.size());
    list(here);
    for (int move = ends[expanded - 1]; move < listed; move += 2) {
      if (seen.numberOf(listing[move + 1], false) == state) {
        actions.add(cast(listing[move]));
        states.add(cast(listing[move + 1]));
        return listing[move] != null && seen.numberOf(here, false) == parents[state];
      }
    }
    return false;
  }

  /**
   * Until it {@link #hasPlayedAll}, gives a state's listed moves if they come next. The engine
   * expands the same objects in the same order.
   */
  @SuppressWarnings("ReferenceEquality")
  final boolean play(S state, BiConsumer<A, S> to) {
    if (state != seen.get(played)) {
      return false;
    }
    for (int move = played == 0 ? 0 : ends[played - 1]; move < ends[played]; move += 2) {
      to.accept(cast(listing[move]), cast(listing[move + 1]));
    }
    if (++played == expanded && thrown != null) {
      throw Workers.rethrow(thrown);
    }
    return true;
  }

  final boolean hasPlayedAll() {
    return played == expanded;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Each place holds one type.
  private static <T> T cast(Object value) {
    return (T) value;
  }
}
