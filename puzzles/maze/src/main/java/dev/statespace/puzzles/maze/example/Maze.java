package dev.statespace.puzzles.maze.example;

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

/** A whole plugin, to copy: {@code statespace solve my-maze --plugin Maze.java FILE}. */
public final class Maze implements Puzzle {
  /** A state: where the walker stands. */
  public record Place(int row, int column) implements State {}

  /** The rules: step up, left, right or down, but never onto a {@code #}. */
  public record Route(List<String> rows, Place start, Place goal) implements Problem<Place> {
    @Override
    public boolean isGoal(Place place) {
      return place.equals(goal);
    }

    @Override
    public List<Successor<Place>> successors(Place place) {
      List<Successor<Place>> moves = new ArrayList<>(4);
      step(moves, "up", place.row() - 1, place.column());
      step(moves, "left", place.row(), place.column() - 1);
      step(moves, "right", place.row(), place.column() + 1);
      step(moves, "down", place.row() + 1, place.column());
      return moves;
    }

    private void step(List<Successor<Place>> moves, String action, int row, int column) {
      boolean inside =
          row >= 0 && row < rows.size() && column >= 0 && column < rows.get(row).length();
      if (inside && rows.get(row).charAt(column) != '#') {
        moves.add(Successor.of(action, new Place(row, column)));
      }
    }

    /** The steps to the goal if there were no walls. */
    @Override
    public Heuristic<Place> heuristic() {
      return place -> Math.abs(goal.row() - place.row()) + Math.abs(goal.column() - place.column());
    }
  }

  @Override
  public String name() {
    return "my-maze";
  }

  /** Reads rows of {@code .} and {@code #}, with one S and one G. */
  @Override
  public List<Instance> read(Input input, Options options) {
    return GridFormat.of(".#").withOneEach("SG").readAll(input).stream()
        .map(grid -> Instance.of(new Route(grid.rowTexts(), find(grid, 'S'), find(grid, 'G'))))
        .toList();
  }

  private static Place find(Grid grid, char mark) {
    return new Place(grid.row(grid.cellOf(mark)), grid.column(grid.cellOf(mark)));
  }

  @Override
  public List<Example> examples() {
    return List.of(new Example("detour", "S.#G\n#.#.\n....\n"));
  }
}
