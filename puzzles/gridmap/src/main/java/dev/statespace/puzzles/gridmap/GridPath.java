package dev.statespace.puzzles.gridmap;

import dev.statespace.Heuristic;
import dev.statespace.OnGrid;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Packed;
import java.util.List;
import java.util.Optional;

/** One query: a start and a goal on a map. It holds nothing whose size depends on the map. */
abstract class GridPath implements DenseProblem, OnGrid<Packed> {
  private static final int DRAWN_ROWS = 21;
  private static final int DRAWN_COLUMNS = 61;

  final Terrain terrain;
  final Point from;
  final Point to;
  final long goal;

  GridPath(Terrain terrain, Point from, Point to) {
    this.terrain = terrain;
    this.from = from;
    this.to = to;
    goal = to.packed();
  }

  @Override
  public long packedStart() {
    return from.packed();
  }

  @Override
  public boolean isGoal(long state) {
    return state == goal;
  }

  @Override
  public String action(int move) {
    return Compass.name(move);
  }

  @Override
  public Heuristic<Packed> heuristic() {
    return closestEstimate(to);
  }

  boolean hasDiagonals() {
    return terrain.rules.movement != Movement.FOUR;
  }

  OpenGround closestEstimate(Point end) {
    return hasDiagonals() ? OpenGround.octile(terrain, end) : OpenGround.manhattan(terrain, end);
  }

  @Override
  public Optional<String> whyUnsolvable() {
    if (from.packed() == goal) {
      return Optional.empty();
    }
    if (isBlocked(from.y(), from.x())) {
      return Optional.of("the start, " + from + ", is blocked");
    }
    if (isBlocked(to.y(), to.x())) {
      return Optional.of("the goal, " + to + ", is blocked");
    }
    return Optional.empty();
  }

  @Override
  public List<String> rows() {
    return terrain.rows();
  }

  @Override
  public boolean isBlocked(int row, int column) {
    return terrain.isBlocked(terrain.cell(column, row));
  }

  @Override
  public Cell cellOf(Packed state) {
    return new Cell(Point.yOf(state.bits()), Point.xOf(state.bits()), 0);
  }

  /** The part of the map around the state, which is {@code *}; the goal is {@code X}. */
  @Override
  public String draw(long state) {
    Point at = Point.of(state);
    int top = Math.max(0, Math.min(at.y() - DRAWN_ROWS / 2, terrain.height() - DRAWN_ROWS));
    int left = Math.max(0, Math.min(at.x() - DRAWN_COLUMNS / 2, terrain.width() - DRAWN_COLUMNS));
    StringBuilder picture = new StringBuilder("at " + at);
    for (int y = top; y < Math.min(top + DRAWN_ROWS, terrain.height()); y++) {
      picture.append('\n');
      for (int x = left; x < Math.min(left + DRAWN_COLUMNS, terrain.width()); x++) {
        Point here = new Point(x, y);
        char mark = here.equals(to) ? 'X' : terrain.symbol(terrain.cell(x, y));
        picture.append(here.equals(at) ? '*' : mark);
      }
    }
    return picture.toString();
  }

  @Override
  public String drawOnOneLine(Packed state) {
    return Point.of(state.bits()).toString();
  }

  @Override
  public Optional<String> asInput(Packed state) {
    return Optional.of(terrain.text() + Point.of(state.bits()).queryTo(to));
  }
}
