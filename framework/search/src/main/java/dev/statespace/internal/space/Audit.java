package dev.statespace.internal.space;

import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.internal.records.Records;
import dev.statespace.internal.records.Seal;
import dev.statespace.internal.records.Tripwire;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the slips that make a search miss states, before it says that there is no solution or
 * gives a whole count. It remembers a few expansions, and has the rules make them again.
 *
 * @param <S> the type of the states
 */
public final class Audit<S extends State> {
  /** So many expansions are remembered, and then those whose count is a power of two. */
  private static final int FIRST_REMEMBERED = 32;

  /** Slow rules are asked less. */
  private static final long MOST_NANOS = 200_000_000;

  /** So many states are compared in pairs. */
  private static final int MOST_COMPARED = 128;

  private static final class Expansion {
    final Object parent;
    final boolean backward;
    final Object[] children;
    final double[] costs;

    Expansion(Object parent, boolean backward, ChildList list, int first) {
      this.parent = parent;
      this.backward = backward;
      children = new Object[list.size() - first];
      costs = new double[children.length];
      for (int i = 0; i < children.length; i++) {
        children[i] = list.made(first + i);
        costs[i] = list.cost(first + i);
      }
    }

    /** The order of the moves is no part of a space. */
    Map<List<Object>, Integer> moves(ObjectRules<?> rules) {
      Map<List<Object>, Integer> counts = new HashMap<>();
      for (int i = 0; i < children.length; i++) {
        counts.merge(List.of(rules.keyOf(children[i]), costs[i]), 1, Integer::sum);
      }
      return counts;
    }
  }

  /** The rules that it watches. */
  public final ObjectRules<S> rules;

  private final List<Expansion> remembered = new ArrayList<>();

  /** An audit that has seen nothing. */
  public Audit(Problem<S> problem) {
    rules = new ObjectRules<>(problem);
  }

  /** Hears of the expansion with some count, whose children are those of a list from a place on. */
  public void note(long count, Object parent, boolean backward, ChildList children, int first) {
    if (count <= FIRST_REMEMBERED) {
      remembered.add(new Expansion(parent, backward, children, first));
    } else if (Long.bitCount(count) == 1) {
      remembered.add(new Expansion(parent, backward, children, first));
      // States that never equal each other would make a search run until memory is full.
      repeat(remembered.get(remembered.size() - 1));
    }
  }

  /** The same, for an expansion that was made through the problem's own lists. */
  public void note(long count, S parent, List<Successor<S>> moves) {
    if (count <= FIRST_REMEMBERED || Long.bitCount(count) == 1) {
      ChildList children = rules.newList(null);
      for (Successor<S> move : moves) {
        children.addObject("", rules.objectOf(move.state()), move.cost());
      }
      note(count, rules.objectOf(parent), false, children, 0);
    }
  }

  /**
   * Throws a {@link ProblemException} that names any slip that it finds.
   *
   * @param space the search's, if it has one
   * @param leftTheStarts whether the search is known to have found a move out of a start
   */
  public void run(@Nullable Space<S> space, boolean leftTheStarts) {
    if (space != null) {
      space.requireUnchanged();
    }
    try {
      rules.requireRepeatableStarts();
      List<Object> met = new ArrayList<>();
      long began = System.nanoTime();
      boolean wentBackward = remembered.stream().anyMatch(expansion -> expansion.backward);
      boolean watched = false;
      for (int i = 0;
          i < remembered.size() && (i < 2 || System.nanoTime() - began < MOST_NANOS);
          i++) {
        Expansion expansion = remembered.get(i);
        repeat(expansion);
        watched = watched || watchSharedParts(expansion);
        if (wentBackward && !expansion.backward) {
          requireWaysBack(expansion);
        }
        met.add(rules.keyOf(expansion.parent));
        met.addAll(keysOf(expansion.children));
      }
      Records.requireAgreeingHashes(met.subList(0, Math.min(met.size(), MOST_COMPARED)));
      if (remembered.isEmpty() && leftTheStarts) {
        requireMovesFromStarts();
      }
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin("comparing states", thrown);
    }
  }

  /**
   * The audit for a problem whose states are bits, of which nothing is remembered: starts that had
   * moves must still have some, and the same each time.
   */
  private void requireMovesFromStarts() {
    for (S start : rules.roots(false)) {
      Expansion again = expand(rules.objectOf(start), false);
      if (again.children.length > 0) {
        repeat(again);
        return;
      }
    }
    throw movesDiffer(rules.objectOf(rules.roots(false).get(0)));
  }

  private void repeat(Expansion first) {
    Expansion second = expand(first.parent, first.backward);
    if (!second.moves(rules).equals(first.moves(rules))) {
      if (!first.backward) {
        rules.requireRepeatable(rules.stateOf(first.parent));
      }
      throw movesDiffer(first.parent);
    }
  }

  /** Lists a state's moves, and throws if that changes the state or a child, even for a while. */
  private Expansion expand(Object parent, boolean backward) {
    List<Seal> seals = new ArrayList<>(List.of(new Seal(parent)));
    ChildList children =
        rules.newList(
            (action, child) -> {
              seals.get(0).requireUnbroken();
              seals.add(new Seal(child));
            });
    rules.list(parent, backward, children);
    seals.forEach(Seal::requireUnbroken);
    return new Expansion(parent, backward, children, 0);
  }

  /**
   * Says whether the children share, with their parent or each other, what a move could change for
   * a while.
   */
  private boolean watchSharedParts(Expansion expansion) {
    List<Object> made = List.of(expansion.children);
    ChildList children = rules.newList(null);
    Runnable listMoves =
        () -> {
          children.clear();
          rules.list(expansion.parent, expansion.backward, children);
        };
    List<Object> shared = Tripwire.sharedParts(expansion.parent, made);
    if (!shared.isEmpty()) {
      Tripwire.watch(expansion.parent, shared, listMoves);
      return true;
    }
    if (made.size() > 1 && Tripwire.areOneObject(made)) {
      Tripwire.watchChild(made.get(0), listMoves);
      return true;
    }
    return false;
  }

  /** A search from the goals runs out of states early if it cannot follow a move back. */
  private void requireWaysBack(Expansion forward) {
    for (int i = 0; i < Math.min(forward.children.length, FIRST_REMEMBERED); i++) {
      if (!keysOf(expand(forward.children[i], true).children)
          .contains(rules.keyOf(forward.parent))) {
        throw new ProblemException(
            "a move"
                + rules.at(forward.parent)
                + " is missing from the predecessors"
                + rules.at(forward.children[i])
                + "\n"
                + "Predecessors must mirror successors, and twoWay() needs a way back for each"
                + " move.");
      }
    }
  }

  private List<Object> keysOf(Object[] objects) {
    return Arrays.stream(objects).map(rules::keyOf).toList();
  }

  private ProblemException movesDiffer(Object parent) {
    return new ProblemException(
        "the moves differ between calls"
            + rules.at(parent)
            + "\nThey must depend on the state alone, which must not change. Keep no set of visited"
            + " states in them: the search has its own.");
  }
}
