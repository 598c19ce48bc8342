package dev.statespace.benchmarks.records;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.List;

/** The maze. */
public final class RecordMaze implements Problem<RecordMaze.Place> {
  /** A state. */
  public record Place(int row, int column) implements State {}

  private final Sheet sheet;
  private final Place goal;

  /** The maze with these rows. */
  public RecordMaze(List<String> rows) {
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
  public List<Successor<Place>> successors(Place place) {
    List<Successor<Place>> successors = new ArrayList<>();
    for (Step step : Step.ALL) {
      int row = place.row() + step.down();
      int column = place.column() + step.across();
      if (sheet.holds(row, column) && sheet.at(row, column) != '#') {
        successors.add(Successor.of(step.name(), new Place(row, column)));
      }
    }
    return successors;
  }

  @Override
  public Heuristic<Place> heuristic() {
    return place -> Math.abs(place.row() - goal.row()) + Math.abs(place.column() - goal.column());
  }
}
