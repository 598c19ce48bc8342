package dev.statespace.benchmarks.records;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.List;

/** The 1-9 grid. */
public final class RecordDigitGrid implements Problem<RecordDigitGrid.Walker> {
  /** A state. */
  public record Walker(int row, int column, int nextDigit) implements State {}

  private final Sheet sheet;
  private final Walker goal;

  /** The grid with these rows. */
  public RecordDigitGrid(List<String> rows) {
    sheet = new Sheet(rows);
    goal = new Walker(sheet.rowOf('G'), sheet.columnOf('G'), 10);
  }

  @Override
  public Walker start() {
    return new Walker(sheet.rowOf('S'), sheet.columnOf('S'), 1);
  }

  @Override
  public boolean isGoal(Walker walker) {
    return walker.equals(goal);
  }

  @Override
  public List<Successor<Walker>> successors(Walker walker) {
    List<Successor<Walker>> successors = new ArrayList<>();
    for (Step step : Step.ALL) {
      int row = walker.row() + step.down();
      int column = walker.column() + step.across();
      if (sheet.holds(row, column)) {
        int found = sheet.at(row, column) - '0' == walker.nextDigit() ? 1 : 0;
        successors.add(
            Successor.of(step.name(), new Walker(row, column, walker.nextDigit() + found)));
      }
    }
    return successors;
  }

  @Override
  public Heuristic<Walker> heuristic() {
    return walker ->
        Math.abs(walker.row() - goal.row()) + Math.abs(walker.column() - goal.column());
  }
}
