package dev.statespace.puzzles.digitgrid;

import dev.statespace.Heuristic;
import dev.statespace.OnGrid;
import dev.statespace.Reversible;
import dev.statespace.Successor;
import dev.statespace.puzzles.digitgrid.example.DigitGrid.Tour;
import dev.statespace.puzzles.digitgrid.example.DigitGrid.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** {@code form=plain}: the example's rules, with a way backward and a picture. */
record PlainDigitGrid(Tour tour) implements Reversible<Walker>, OnGrid<Walker> {
  @Override
  public Walker start() {
    return tour.start();
  }

  @Override
  public boolean isGoal(Walker walker) {
    return tour.isGoal(walker);
  }

  @Override
  public List<Successor<Walker>> successors(Walker walker) {
    return tour.successors(walker);
  }

  /** The neighbours, before or after the last digit, from which a move leads here. */
  @Override
  public List<Successor<Walker>> predecessors(Walker walker) {
    List<Successor<Walker>> moves = new ArrayList<>();
    for (int sought = Math.max(1, walker.nextDigit() - 1); sought <= walker.nextDigit(); sought++) {
      for (Successor<Walker> neighbour : successors(walker)) {
        Walker from = new Walker(neighbour.state().row(), neighbour.state().column(), sought);
        for (Successor<Walker> move : successors(from)) {
          if (move.state().equals(walker)) {
            moves.add(Successor.of(move.action(), from));
          }
        }
      }
    }
    return moves;
  }

  @Override
  public Heuristic<Walker> heuristic() {
    return Heuristic.consistent(tour.heuristic());
  }

  @Override
  public List<Walker> goals() {
    return List.of(tour.goal());
  }

  @Override
  public List<String> rows() {
    return tour.rows();
  }

  @Override
  public boolean isBlocked(int row, int column) {
    return false;
  }

  @Override
  public Cell cellOf(Walker walker) {
    return new Cell(walker.row(), walker.column(), walker.nextDigit() - 1);
  }

  @Override
  public List<String> layers() {
    return IntStream.range(0, tour.goal().nextDigit())
        .mapToObj(layer -> "seeking " + sought(layer))
        .toList();
  }

  @Override
  public String sought(int layer) {
    return "123456789G".substring(layer, layer + 1);
  }

  @Override
  public String draw(Walker walker) {
    String cell = "row " + (walker.row() + 1) + ", column " + (walker.column() + 1);
    return cell + ", seeking " + sought(walker.nextDigit() - 1);
  }
}
