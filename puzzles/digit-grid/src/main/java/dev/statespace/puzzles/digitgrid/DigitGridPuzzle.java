package dev.statespace.puzzles.digitgrid;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.StreamingPuzzle;
import dev.statespace.puzzles.digitgrid.example.DigitGrid.Tour;
import dev.statespace.puzzles.digitgrid.example.DigitGrid.Walker;
import dev.statespace.text.Grid;
import dev.statespace.text.GridFormat;
import dev.statespace.text.Input;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** AtCoder's "1-9 Grid". */
public final class DigitGridPuzzle implements StreamingPuzzle {
  private enum Form {
    PLAIN,
    PACKED
  }

  private static final Option<Form> FORM =
      Option.choice("form", "States as plain records, or packed for speed", Form.class)
          .withDefault(Form.PACKED);

  private static final GridFormat FORMAT =
      GridFormat.of("123456789").withOneEach("SG").withRequiredHeader();

  /** The nearest 1 is the wrong one: the other digits lie beyond the far one. */
  private static final String FAR_ONE =
      """
      4 9
      199S99912
      999999943
      999999956
      G99999987
      """;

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
    return List.of(FORM, DigitGridGenerator.DIGITS);
  }

  @Override
  public void read(Input input, Options options, Consumer<Instance> each) {
    boolean plain = options.get(FORM) == Form.PLAIN;
    input.ignoreCase();
    do {
      Grid grid = FORMAT.read(input);
      each.accept(
          Instance.of(plain ? new PlainDigitGrid(Tour.of(grid)) : new PackedDigitGrid(grid)));
    } while (FORMAT.hasAnother(input));
    input.expectEnd();
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        heuristic(
            "waypoints",
            "The best tour of the rare digits, or axes if that is higher",
            Waypoints::toward),
        heuristic(
            "axes",
            "The best tour of the digits' rows, plus the best tour of their columns",
            Axes::toward),
        heuristic(
            "manhattan",
            "The steps to G, whatever digits are missing",
            DigitGridPuzzle::manhattan));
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
  public List<Example> benchmarks() {
    return generator().orElseThrow().benchmarks(56, Options.parse(this, "digits=rare"));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new DigitGridGenerator());
  }

  private HeuristicFactory heuristic(
      String name, String summary, BiFunction<Grid, Character, Estimate> toward) {
    return HeuristicFactory.of(
        name(),
        name,
        summary,
        Problem.class,
        (problem, batch) -> guide(problem, toward, 'G'),
        (problem, batch) -> guide(problem, toward, 'S'));
  }

  private static Heuristic<?> guide(
      Problem<?> problem, BiFunction<Grid, Character, Estimate> toward, char end) {
    if (problem instanceof PackedDigitGrid packed) {
      return packed.guidedBy(toward.apply(packed.grid(), end));
    }
    // The plain form keeps only its rows.
    List<String> rows = ((PlainDigitGrid) problem).rows();
    Input text = Input.of("rows", String.join("\n", rows));
    Estimate estimate = toward.apply(FORMAT.read(text, rows.size(), rows.get(0).length()), end);
    return Heuristic.<Walker>consistent(
        walker -> estimate.from(walker.row(), walker.column(), walker.nextDigit() - 1));
  }

  private static Estimate manhattan(Grid grid, char end) {
    int endRow = grid.row(grid.cellOf(end));
    int endColumn = grid.column(grid.cellOf(end));
    return (row, column, collected) -> Math.abs(row - endRow) + Math.abs(column - endColumn);
  }

  private Example generated(String digits, int size) {
    Options options = Options.parse(this, "digits=" + digits);
    return new Example(digits + "-" + size, new DigitGridGenerator().generate(size, 1, 1, options));
  }
}
