package dev.statespace.internal.explore.layers;

import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.SinkProblem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.internal.records.Records;
import dev.statespace.internal.records.ValueClass;
import dev.statespace.internal.records.ValueClass.Component;
import dev.statespace.internal.space.Faults;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tries an object that the rules made against its copy. Off the heap the rules only get copies, and
 * nothing in a class says whether they can tell. The same questions show a user's slips: a bad
 * hashCode, moves that differ when asked twice, and a move that changes a state.
 */
final class CopyTrial<S extends State> {
  /** An object that the rules made, with the row that it had then and the cost of its move. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Original<S>(S state, long[] row, double cost) {}

  /** What the rules say of a state. Its moves are in the order of their rows, not as listed. */
  record Answer<S>(boolean isGoal, List<Original<S>> moves) {}

  private static final Comparator<Original<?>> ORDER =
      Comparator.<Original<?>, long[]>comparing(Original::row, Arrays::compare)
          .thenComparingDouble(Original::cost);

  private final Copies<S> copies;
  private final Problem<S> problem;

  CopyTrial(Copies<S> copies) {
    this.copies = copies;
    this.problem = copies.problem;
  }

  /** The starts, in the order of their rows. */
  List<Original<S>> starts() {
    return problem.starts().stream().map(this::original).sorted(ORDER).toList();
  }

  Original<S> original(S state) {
    return new Original<>(state, copies.rowOf(state), 0);
  }

  /** The original's answer, if it gives it twice and its copy gives it too. */
  Answer<S> of(Original<S> original) {
    S state = original.state();
    copies.requireUnchanged(state, original.row());
    Answer<S> answer = ask(state, original.row());
    String wavering = difference(answer, ask(state, original.row()));
    if (wavering != null) {
      throw new ProblemException(
          ("asking twice gives " + wavering + Faults.at(problem, state).stripTrailing())
              + "\nThe rules must depend on the state alone, not on a set of visited states, a"
              + " counter or a random number.");
    }
    if (!copies.areWords) {
      tryCopy(original, answer);
      copies.frozenCopyOf(original.row()).ifPresent(this::requireListsLeftAlone);
    }
    return answer;
  }

  /** Tries a state and those on a random path from it. A difference may show only moves later. */
  void along(S from, int moves, Random random) {
    List<Original<S>> next = of(original(from)).moves();
    for (int i = 0; i < moves && !next.isEmpty(); i++) {
      next = of(next.get(random.nextInt(next.size()))).moves();
    }
  }

  private void tryCopy(Original<S> original, Answer<S> answer) {
    S state = original.state();
    S copy = copies.copyOf(original.row());
    if (!copy.equals(state) || copy.hashCode() != state.hashCode()) {
      throw new ProblemException(
          ("a state and its copy must be equal and hash alike" + Faults.at(problem, state))
              + ("\n" + Records.whyUnequal(state, copy)));
    }
    String difference;
    try {
      difference = difference(answer, ask(copy, original.row()));
    } catch (ProblemException failure) {
      if (failure.getCause() == null) {
        throw failure;
      }
      difference = String.valueOf(failure.getCause());
    }
    if (difference != null) {
      Set<String> parts = new LinkedHashSet<>();
      listNewParts(state.getClass().getSimpleName(), state, copy, parts);
      throw Copies.refusal(
          ("there the rules get copies, and a copy gives " + difference)
              + ". The rules may use == or a list's class, and the copy has a new object for "
              + String.join(", ", parts.stream().limit(8).toList()),
          Faults.at(problem, state));
    }
  }

  /** A move that changes a list and changes it back leaves no other trace. */
  private void requireListsLeftAlone(S frozen) {
    try {
      problem.successors(frozen);
    } catch (UnsupportedOperationException change) {
      throw new ProblemException(
          ("a move changes a list in its state" + Faults.at(problem, frozen).stripTrailing())
              + "\nA move must copy every list that it changes, even one that it changes back.",
          change);
    } catch (ClassCastException wantsAnArrayList) {
      // The search's own copies have one, and were tried.
    }
  }

  private Answer<S> ask(S state, long[] row) {
    List<Original<S>> moves = new ArrayList<>();
    boolean isGoal;
    try {
      isGoal = problem.isGoal(state);
      if (problem instanceof SinkProblem<S> pushing) {
        pushing.successors(
            state,
            (action, next, cost) -> {
              copies.requireUnchanged(state, row);
              moves.add(new Original<>(next, copies.rowOf(next), cost));
            });
      } else {
        for (Successor<S> move : problem.successors(state)) {
          moves.add(new Original<>(move.state(), copies.rowOf(move.state()), move.cost()));
        }
      }
    } catch (OutOfMemoryError full) {
      throw full; // A limit, and no fault of the plugin's.
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "isGoal or successors", state, thrown);
    }
    copies.requireUnchanged(state, row);
    moves.sort(ORDER);
    return new Answer<>(isGoal, moves);
  }

  private @Nullable String difference(Answer<S> first, Answer<S> second) {
    if (first.isGoal() != second.isGoal()) {
      return "another answer to the goal test";
    }
    boolean same = first.moves().size() == second.moves().size();
    for (int i = 0; same && i < first.moves().size(); i++) {
      same = ORDER.compare(first.moves().get(i), second.moves().get(i)) == 0;
    }
    return same ? null : "other moves or costs";
  }

  /** Names the parts that are other objects in a copy, the innermost first. */
  @SuppressWarnings("ReferenceEquality")
  private static void listNewParts(
      String place, @Nullable Object part, @Nullable Object copy, Set<String> names) {
    if (part == null || copy == null || part == copy) {
      return;
    }
    if (part instanceof List<?> list && copy instanceof List<?> copied) {
      for (int i = 0; i < list.size(); i++) {
        listNewParts(place + "[]", list.get(i), copied.get(i), names);
      }
    }
    for (Component component : ValueClass.of(copy.getClass()).components()) {
      if (!component.type().isPrimitive()) {
        listNewParts(
            place + "." + component.name(), component.read(part), component.read(copy), names);
      }
    }
    names.add(place + " (" + part.getClass().getSimpleName() + ")");
  }
}
