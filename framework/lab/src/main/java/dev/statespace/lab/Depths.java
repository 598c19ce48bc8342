package dev.statespace.lab;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.UsageException;
import dev.statespace.lab.internal.plan.InputSource;
import dev.statespace.lab.internal.plan.Selection;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Puzzle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Draws instances whose optimal solutions have a given length, by searching outward from the goal.
 */
final class Depths {
  private static final int MOST_STATES = 2_000_000;

  private Depths() {}

  /** One source an instance, since a puzzle's inputs cannot always be joined. */
  static List<InputSource> draw(Configured<Puzzle> puzzle, Subject.Generated request) {
    Problem<?> solved =
        puzzle
            .value()
            .solvedProblem(puzzle.options())
            .filter(problem -> problem.traits().contains(Trait.TWO_WAY))
            .orElseThrow(
                () -> unfit(puzzle, "it needs one goal for all its instances, and two-way moves"));
    return draw(puzzle, solved, request);
  }

  private static <S extends State> List<InputSource> draw(
      Configured<Puzzle> puzzle, Problem<S> solved, Subject.Generated request) {
    Selection sample = new Selection(List.of(), request.count(), request.seed());
    List<InputSource> sources = new ArrayList<>();
    for (S state : sample.among(layer(puzzle, solved, request.size()))) {
      String text =
          solved
              .asInput(state)
              .orElseThrow(() -> unfit(puzzle, "it cannot write a state as an input"));
      String name =
          "depth " + request.size() + " seed " + request.seed() + " #" + (sources.size() + 1);
      sources.add(new InputSource(puzzle.label(), name, text, request.size()));
    }
    return sources;
  }

  /** With two-way moves, a state's neighbours lie in its own layer or in one beside it. */
  private static <S extends State> List<S> layer(
      Configured<Puzzle> puzzle, Problem<S> solved, int depth) {
    Set<S> before = Set.of();
    Set<S> layer = new LinkedHashSet<>(solved.starts());
    long states = 0;
    for (int reached = 0; reached < depth; reached++) {
      Set<S> next = new LinkedHashSet<>();
      for (S state : layer) {
        for (Successor<S> move : solved.successors(state)) {
          if (!before.contains(move.state())
              && !layer.contains(move.state())
              && next.add(move.state())
              && ++states > MOST_STATES) {
            throw unfit(
                puzzle, "more than " + MOST_STATES + " states lie within depth " + (reached + 1));
          }
        }
      }
      if (next.isEmpty()) {
        throw unfit(puzzle, "no state lies deeper than " + reached);
      }
      before = layer;
      layer = next;
    }
    return List.copyOf(layer);
  }

  private static UsageException unfit(Configured<Puzzle> puzzle, String reason) {
    return new UsageException("cannot generate " + puzzle.label() + " by depth: " + reason);
  }
}
