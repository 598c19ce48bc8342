package dev.statespace.puzzles.digitgrid;

import dev.statespace.Heuristic;
import dev.statespace.Reversible;
import dev.statespace.Successor;
import dev.statespace.puzzles.digitgrid.example.DigitGrid.Tour;
import dev.statespace.puzzles.digitgrid.example.DigitGrid.Walker;
import java.util.ArrayList;
import java.util.List;

/** {@code form=plain}: the example's rules, with a way backward and a picture. */
record PlainDigitGrid(Tour tour) implements Reversible<Walker>, DigitBoard<Walker> {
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
  public Cell cellOf(Walker walker) {
    return new Cell(walker.row(), walker.column(), walker.nextDigit() - 1);
  }

  @Override
  public String draw(Walker walker) {
    return describe(cellOf(walker));
  }
}
