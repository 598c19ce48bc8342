package dev.statespace.puzzles.maze;

import dev.statespace.Heuristic;
import dev.statespace.OnGrid;
import dev.statespace.Reversible;
import dev.statespace.Successor;
import dev.statespace.puzzles.maze.example.Maze.Place;
import dev.statespace.puzzles.maze.example.Maze.Route;
import java.util.List;
import java.util.Map;

/** {@code form=plain}: the example's moves, with several ends, a way backward and a picture. */
record PlainMaze(Route route, List<Place> starts, List<Place> goals)
    implements Reversible<Place>, OnGrid<Place> {
  private static final Map<String, String> OPPOSITE =
      Map.of("up", "down", "down", "up", "left", "right", "right", "left");

  static PlainMaze of(FloorPlan plan) {
    List<Place> starts = places(plan.starts());
    Route anyRoute = new Route(plan.grid().rowTexts(), starts.get(0), starts.get(0));
    return new PlainMaze(anyRoute, starts, places(plan.goals()));
  }

  private static List<Place> places(List<Cell> cells) {
    return cells.stream().map(cell -> new Place(cell.row(), cell.column())).toList();
  }

  @Override
  public Place start() {
    return route.start();
  }

  @Override
  public boolean isGoal(Place place) {
    return rows().get(place.row()).charAt(place.column()) == 'G';
  }

  @Override
  public List<Successor<Place>> successors(Place place) {
    return route.successors(place);
  }

  @Override
  public List<Successor<Place>> predecessors(Place place) {
    return successors(place).stream()
        .map(move -> Successor.of(OPPOSITE.getOrDefault(move.action(), ""), move.state()))
        .toList();
  }

  @Override
  public Heuristic<Place> heuristic() {
    return Heuristic.consistent(place -> stepsToNearest(goals, place));
  }

  @Override
  public Heuristic<Place> heuristicToStart() {
    return Heuristic.consistent(place -> stepsToNearest(starts, place));
  }

  private static int stepsToNearest(List<Place> ends, Place place) {
    int fewest = ends.isEmpty() ? 0 : Integer.MAX_VALUE;
    for (Place end : ends) {
      int steps = Math.abs(end.row() - place.row()) + Math.abs(end.column() - place.column());
      fewest = Math.min(fewest, steps);
    }
    return fewest;
  }

  @Override
  public List<String> rows() {
    return route.rows();
  }

  @Override
  public boolean isBlocked(int row, int column) {
    return rows().get(row).charAt(column) == '#';
  }

  @Override
  public Cell cellOf(Place place) {
    return new Cell(place.row(), place.column(), 0);
  }

  @Override
  public String draw(Place place) {
    return "row " + (place.row() + 1) + ", column " + (place.column() + 1);
  }
}
