package dev.statespace.benchmarks.records;

import dev.statespace.SinkProblem;
import dev.statespace.State;
import dev.statespace.StateSpace;
import dev.statespace.SuccessorSink;
import java.util.ArrayList;
import java.util.List;

/** The maze: the puzzle's plain form, with a sink in place of its list. */
public final class SinkMaze implements SinkProblem<SinkMaze.Place> {
  /** A state. */
  public record Place(int row, int column) implements State {}

  private final Sheet sheet;
  private final Place goal;

  /** The maze with these rows. */
  public SinkMaze(List<String> rows) {
    sheet = new Sheet(rows);
    goal = new Place(sheet.rowOf('G'), sheet.columnOf('G'));
  }

  @Override
  public Place start() {
    return new Place(sheet.rowOf('S'), sheet.columnOf('S'));
  }

  @Override
  public boolean isGoal(Place place) {
    return place.equals(goal);
  }

  @Override
  public void successors(Place place, SuccessorSink<Place> sink) {
    step(sink, "up", place.row() - 1, place.column());
    step(sink, "left", place.row(), place.column() - 1);
    step(sink, "right", place.row(), place.column() + 1);
    step(sink, "down", place.row() + 1, place.column());
  }

  /** The same rules as an expression that lists the next places. */
  public StateSpace<Place, Place> asMoves() {
    return StateSpace.from(start()).moves(this::neighbours).to(goal);
  }

  /** The same rules as an expression that pushes its moves. */
  public StateSpace<Place, String> asSuccessors() {
    return StateSpace.from(start()).<String>successors(this::push).to(goal);
  }

  /** The same code as {@link #successors}, so that neither side pays for an adapter. */
  private void push(Place place, StateSpace.Sink<Place, String> sink) {
    push(sink, "up", place.row() - 1, place.column());
    push(sink, "left", place.row(), place.column() - 1);
    push(sink, "right", place.row(), place.column() + 1);
    push(sink, "down", place.row() + 1, place.column());
  }

  private void push(StateSpace.Sink<Place, String> sink, String action, int row, int column) {
    if (sheet.holds(row, column) && sheet.at(row, column) != '#') {
      sink.add(action, new Place(row, column));
    }
  }

  private List<Place> neighbours(Place place) {
    List<Place> places = new ArrayList<>(4);
    successors(place, (action, next, cost) -> places.add(next));
    return places;
  }

  private void step(SuccessorSink<Place> sink, String action, int row, int column) {
    if (sheet.holds(row, column) && sheet.at(row, column) != '#') {
      sink.add(action, new Place(row, column));
    }
  }
}
