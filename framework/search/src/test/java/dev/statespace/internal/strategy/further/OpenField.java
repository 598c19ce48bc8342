package dev.statespace.internal.strategy.further;

import dev.statespace.Heuristic;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.List;
import java.util.stream.Stream;

/** An open grid to cross from corner to corner, with a share of the true cost as its estimate. */
record OpenField(int width, int height, double step, double share)
    implements Reversible<OpenField.Cell> {
  record Cell(int x, int y) implements State {}

  @Override
  public Cell start() {
    return new Cell(0, 0);
  }

  @Override
  public List<Cell> goals() {
    return List.of(new Cell(width - 1, height - 1));
  }

  @Override
  public boolean isGoal(Cell cell) {
    return goals().contains(cell);
  }

  @Override
  public List<Successor<Cell>> successors(Cell at) {
    return Stream.of(
            new Cell(at.x - 1, at.y),
            new Cell(at.x, at.y - 1),
            new Cell(at.x + 1, at.y),
            new Cell(at.x, at.y + 1))
        .filter(to -> to.x >= 0 && to.y >= 0 && to.x < width && to.y < height)
        .map(to -> Successor.of("step", to, step))
        .toList();
  }

  @Override
  public List<Successor<Cell>> predecessors(Cell at) {
    return successors(at);
  }

  @Override
  public Heuristic<Cell> heuristic() {
    return at -> share * step * (width - 1 - at.x + height - 1 - at.y);
  }
}
