package dev.statespace.puzzles.digitgrid.example;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Grid;
import dev.statespace.text.GridFormat;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;

/** A whole plugin, to copy: {@code statespace solve my-digit-grid --plugin DigitGrid.java FILE}. */
public final class DigitGrid implements Puzzle {
  /** A state: a cell, and the digit to step on next, which is 10 after the 9. */
  public record Walker(int row, int column, int nextDigit) implements State {}

  /** The rules: walk from S to G, and step on a 1, then a 2, and so on to a 9. */
  public record Tour(List<String> rows, Walker start, Walker goal) implements Problem<Walker> {
    /** The tour of a grid that has an S and a G. */
    public static Tour of(Grid grid) {
      return new Tour(grid.rowTexts(), on(grid, 'S', 1), on(grid, 'G', 10));
    }

    private static Walker on(Grid grid, char mark, int nextDigit) {
      return new Walker(grid.row(grid.cellOf(mark)), grid.column(grid.cellOf(mark)), nextDigit);
    }

    @Override
    public boolean isGoal(Walker walker) {
      return walker.equals(goal);
    }

    @Override
    public List<Successor<Walker>> successors(Walker walker) {
      List<Successor<Walker>> moves = new ArrayList<>(4);
      step(moves, "up", walker.row() - 1, walker.column(), walker.nextDigit());
      step(moves, "left", walker.row(), walker.column() - 1, walker.nextDigit());
      step(moves, "right", walker.row(), walker.column() + 1, walker.nextDigit());
      step(moves, "down", walker.row() + 1, walker.column(), walker.nextDigit());
      return moves;
    }

    private void step(List<Successor<Walker>> moves, String name, int row, int column, int sought) {
      if (row >= 0 && row < rows.size() && column >= 0 && column < rows.get(row).length()) {
        int next = rows.get(row).charAt(column) == '0' + sought ? sought + 1 : sought;
        moves.add(Successor.of(name, new Walker(row, column, next)));
      }
    }

    /** The steps to G, whatever digits are missing. */
    @Override
    public Heuristic<Walker> heuristic() {
      return at -> Math.abs(goal.row() - at.row()) + Math.abs(goal.column() - at.column());
    }
  }

  @Override
  public String name() {
    return "my-digit-grid";
  }

  /** Reads {@code ROWS COLUMNS}, and then rows of digits with one S and one G. */
  @Override
  public List<Instance> read(Input input, Options options) {
    GridFormat format = GridFormat.of("123456789").withOneEach("SG").withRequiredHeader();
    return format.readAll(input).stream().map(grid -> Instance.of(Tour.of(grid))).toList();
  }

  @Override
  public List<Example> examples() {
    return List.of(new Example("hairpin", "2 6\nS12345\nG98761\n"));
  }
}
