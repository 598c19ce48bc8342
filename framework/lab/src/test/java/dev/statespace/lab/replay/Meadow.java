package dev.statespace.lab.replay;

import dev.statespace.Heuristic;
import dev.statespace.OnGrid;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A board to walk on, from its first corner to its last. Each # is a wall. */
class Meadow implements OnGrid<Meadow.Spot>, Reversible<Meadow.Spot> {
  record Spot(int row, int column) implements State {}

  private final List<String> rows;

  Meadow(String... rows) {
    this.rows = List.of(rows);
  }

  static Meadow open(int side) {
    return new Meadow(Collections.nCopies(side, ".".repeat(side)).toArray(String[]::new));
  }

  /** The shortest way through takes 13 moves. */
  static Meadow winding() {
    return new Meadow("......", "..###.", "..#...", "..#.##", "..#...");
  }

  @Override
  public Spot start() {
    return new Spot(0, 0);
  }

  @Override
  public List<Spot> goals() {
    return List.of(new Spot(rows.size() - 1, columns() - 1));
  }

  @Override
  public boolean isGoal(Spot spot) {
    return goals().contains(spot);
  }

  @Override
  public List<Successor<Spot>> successors(Spot spot) {
    return moves(spot, 1);
  }

  @Override
  public List<Successor<Spot>> predecessors(Spot spot) {
    return moves(spot, -1);
  }

  @Override
  public Heuristic<Spot> heuristic() {
    return Heuristic.consistent(spot -> rows.size() + columns() - 2 - spot.row() - spot.column());
  }

  @Override
  public List<String> rows() {
    return rows;
  }

  @Override
  public boolean isBlocked(int row, int column) {
    return rows.get(row).charAt(column) == '#';
  }

  @Override
  public Cell cellOf(Spot spot) {
    return new Cell(spot.row(), spot.column(), 0);
  }

  private List<Successor<Spot>> moves(Spot from, int forward) {
    List<Successor<Spot>> moves =
        new ArrayList<>(
            List.of(
                Successor.of("down", new Spot(from.row() + forward, from.column())),
                Successor.of("right", new Spot(from.row(), from.column() + forward)),
                Successor.of("up", new Spot(from.row() - forward, from.column())),
                Successor.of("left", new Spot(from.row(), from.column() - forward))));
    moves.removeIf(move -> !isOpen(move.state().row(), move.state().column()));
    return moves;
  }

  private int columns() {
    return rows.get(0).length();
  }

  private boolean isOpen(int row, int column) {
    return row >= 0
        && row < rows.size()
        && column >= 0
        && column < columns()
        && !isBlocked(row, column);
  }
}
