package dev.statespace.puzzles.digitgrid;

import dev.statespace.packed.PackedHeuristic;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.BandedGrid;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** AtCoder's "1-9 Grid". */
public final class DigitGridPuzzle implements Puzzle {
  /** The nearest 1 is the wrong one: the other digits lie beyond the far one. */
  private static final String FAR_ONE =
      """
      4 9
      199S99912
      999999943
      999999956
      G99999987
      """;

  /** Public for {@link java.util.ServiceLoader}. */
  public DigitGridPuzzle() {}

  @Override
  public String name() {
    return "digit-grid";
  }

  @Override
  public String summary() {
    return "The fewest moves from S to G that step on 1 to 9 in order";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(DigitGridGenerator.DIGITS);
  }

  @Override
  public List<Instance> read(Input input, Options options) {
    List<Instance> instances = new ArrayList<>();
    for (DigitGrid problem : DigitGrid.readAll(input)) {
      instances.add(Instance.of(problem));
    }
    return instances;
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        HeuristicFactory.of(
            name(),
            "axes",
            "The best tour of the digits' rows, plus the best tour of their columns",
            DigitGrid.class,
            (problem, batch) -> problem.heuristic()),
        HeuristicFactory.of(
            name(),
            "manhattan",
            "The steps to G, whatever digits are missing",
            DigitGrid.class,
            (problem, batch) -> manhattan(problem)));
  }

  @Override
  public List<Example> examples() {
    return List.of(
        new Example("far-one", FAR_ONE),
        generated("common", 30),
        generated("rare", 20),
        generated("rare", 40));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new DigitGridGenerator());
  }

  private static PackedHeuristic manhattan(DigitGrid problem) {
    BandedGrid grid = problem.board();
    int goalRow = grid.row(grid.cellOf('G'));
    int goalColumn = grid.column(grid.cellOf('G'));
    return PackedHeuristic.consistent(
        state -> {
          int cell = problem.cell(state);
          return Math.abs(grid.row(cell) - goalRow) + Math.abs(grid.column(cell) - goalColumn);
        });
  }

  private Example generated(String digits, int size) {
    Options options = Options.parse(this, "digits=" + digits);
    return new Example(digits + "-" + size, new DigitGridGenerator().generate(size, 1, 1, options));
  }
}
