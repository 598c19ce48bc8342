package dev.statespace.benchmarks.records;

import dev.statespace.SinkProblem;
import dev.statespace.State;
import dev.statespace.SuccessorSink;
import java.util.List;

/** The 1-9 grid: the puzzle's plain form, with a sink in place of its list. */
public final class SinkDigitGrid implements SinkProblem<SinkDigitGrid.Walker> {
  /** A state. */
  public record Walker(int row, int column, int nextDigit) implements State {}

  private final Sheet sheet;
  private final Walker goal;

  /** The grid with these rows. */
  public SinkDigitGrid(List<String> rows) {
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
  public void successors(Walker walker, SuccessorSink<Walker> sink) {
    for (Step step : Step.ALL) {
      int row = walker.row() + step.down();
      int column = walker.column() + step.across();
      if (sheet.holds(row, column)) {
        int found = sheet.at(row, column) - '0' == walker.nextDigit() ? 1 : 0;
        sink.add(step.name(), new Walker(row, column, walker.nextDigit() + found));
      }
    }
  }
}
