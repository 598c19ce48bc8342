package dev.statespace.check;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.List;

/** A sound problem for tests to break: walk from 0 to the end of a line, a step at a time. */
class Stroll implements Problem<Stroll.At> {
  record At(int place) implements State {}

  final int end;

  Stroll(int end) {
    this.end = end;
  }

  @Override
  public At start() {
    return new At(0);
  }

  @Override
  public boolean isGoal(At at) {
    return at.place() == end;
  }

  @Override
  public List<Successor<At>> successors(At at) {
    List<Successor<At>> moves = new ArrayList<>();
    if (at.place() < end) {
      moves.add(Successor.of("on", new At(at.place() + 1), cost(at.place())));
    }
    if (at.place() > 0) {
      moves.add(Successor.of("back", new At(at.place() - 1)));
    }
    return moves;
  }

  @Override
  public Heuristic<At> heuristic() {
    return at -> estimate(at.place());
  }

  double cost(int from) {
    return 1;
  }

  double estimate(int place) {
    return end - place;
  }

  /** The same walk, which can be searched backward. */
  static class Back extends Stroll implements Reversible<At> {
    Back(int end) {
      super(end);
    }

    @Override
    public List<At> goals() {
      return List.of(new At(end));
    }

    @Override
    public List<Successor<At>> predecessors(At at) {
      return successors(at).stream()
          .map(move -> Successor.of(move.action().equals("on") ? "back" : "on", move.state()))
          .toList();
    }

    @Override
    public Heuristic<At> heuristicToStart() {
      return Heuristic.consistent(At::place);
    }
  }
}
