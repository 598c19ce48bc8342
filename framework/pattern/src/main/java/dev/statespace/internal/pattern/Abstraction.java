package dev.statespace.internal.pattern;

import dev.statespace.ProblemException;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** An abstraction as a backward search sees it: every state is a {@code long}. */
public abstract class Abstraction {
  final String name;
  final Reversible<?> rules;

  private Abstraction(String name, Reversible<?> rules) {
    this.name = name;
    this.rules = rules;
  }

  /** A packed problem. */
  public static Abstraction of(String name, PackedReversible rules) {
    return new OfPacked(name, rules);
  }

  /** A problem whose states are objects, and their numbers. It is for one thread. */
  public static <A extends State> Abstraction of(
      String name, Reversible<A> rules, ToLongFunction<A> number) {
    return new OfObjects<>(name, rules, number);
  }

  abstract long[] goals();

  /** The moves into a state that is a goal or was listed here before. */
  abstract void predecessors(long state, Moves moves);

  /** What decides the table, beside the class of {@link #rules}. */
  abstract List<Object> settings();

  abstract String draw(long state);

  /** The numbering of the states, if they fit in one array. */
  abstract Optional<DenseProblem> dense();

  /** About what it keeps for each state that it has listed. */
  int bytesAState() {
    return 0;
  }

  ProblemException fault(String what) {
    return new ProblemException("the abstraction " + name + " " + what);
  }

  void requireLegal(long state, double cost) {
    if (!(cost >= 0 && cost < Double.POSITIVE_INFINITY)) {
      throw fault(
          "has a move that costs "
              + Numbers.format(cost)
              + ", but a cost is finite and zero or more; it is from "
              + draw(state));
    }
  }

  private static final class OfPacked extends Abstraction {
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    private final PackedReversible packed;

    OfPacked(String name, PackedReversible packed) {
      super(name, packed);
      this.packed = packed;
    }

    @Override
    long[] goals() {
      return packed.goals().stream().mapToLong(Packed::bits).toArray();
    }

    @Override
    void predecessors(long state, Moves moves) {
      packed.predecessors(state, moves);
    }

    @Override
    List<Object> settings() {
      return List.of(packed.goalKey());
    }

    @Override
    String draw(long state) {
      return packed.draw(state);
    }

    @Override
    Optional<DenseProblem> dense() {
      return packed instanceof DenseProblem dense && dense.indexSize() <= LARGEST_ARRAY
          ? Optional.of(dense)
          : Optional.empty();
    }
  }

  private static final class OfObjects<A extends State> extends Abstraction {
    private final Reversible<A> objects;
    private final ToLongFunction<A> number;
    private final Map<Long, A> states = new HashMap<>();

    OfObjects(String name, Reversible<A> objects, ToLongFunction<A> number) {
      super(name, objects);
      this.objects = objects;
      this.number = number;
    }

    @Override
    long[] goals() {
      return objects.goals().stream().mapToLong(this::enter).toArray();
    }

    @Override
    void predecessors(long state, Moves moves) {
      for (Successor<A> move : objects.predecessors(stateOf(state))) {
        moves.add(enter(move.state()), 0, move.cost());
      }
    }

    @Override
    List<Object> settings() {
      return List.of(objects.goalKey(), number);
    }

    @Override
    String draw(long state) {
      return objects.draw(stateOf(state));
    }

    @Override
    Optional<DenseProblem> dense() {
      return Optional.empty();
    }

    @Override
    int bytesAState() {
      return 96; // A map's entry, its boxed key and a small state.
    }

    private A stateOf(long state) {
      return Objects.requireNonNull(states.get(state));
    }

    private long enter(A state) {
      long key = number.applyAsLong(state);
      A holder = states.putIfAbsent(key, state);
      if (holder != null && !holder.equals(state)) {
        throw fault(
            "gives the number "
                + key
                + " to two states that are not equal: "
                + objects.draw(holder)
                + " and "
                + objects.draw(state));
      }
      return key;
    }
  }
}
