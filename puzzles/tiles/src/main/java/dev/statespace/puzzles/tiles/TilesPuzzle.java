package dev.statespace.puzzles.tiles;

import dev.statespace.Problem;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.StreamingPuzzle;
import dev.statespace.text.Input;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Sliding tiles on boards of up to 32 x 32. The answer is the fewest moves, or {@code -1}. */
public final class TilesPuzzle implements StreamingPuzzle {

  /** A board with a smaller Manhattan distance is solved sooner than its tables are built. */
  private static final int FAR_FROM_GOAL = 24;

  /** The same for the largest tables of a board of over 16 cells. */
  private static final int VERY_FAR_FROM_GOAL = 40;

  @Override
  public String name() {
    return TilesOptions.NAME;
  }

  @Override
  public String summary() {
    return "Sliding tiles: the 8-, 15- and 24-puzzle, larger squares and rectangles";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(TilesOptions.COLUMNS, TilesOptions.ROWS, TilesOptions.GOAL);
  }

  @Override
  public void read(Input input, Options options, Consumer<Instance> each) {
    int rows = options.find(TilesOptions.ROWS).orElse(PositionReader.UNKNOWN);
    int columns = options.find(TilesOptions.COLUMNS).orElse(rows);
    if (rows != PositionReader.UNKNOWN) {
      TilesOptions.requireAllowed(rows, columns);
    }
    new TilesReader(
            new PositionReader(input, rows, columns), TilesOptions.namedGoal(options).orElse(null))
        .readAll(each);
  }

  @Override
  public Options withoutGoal(Options options) {
    return options.orElse("goal=blank-first");
  }

  @Override
  public Set<String> formerDefaults() {
    return Set.of("goal=blank-first");
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        NamedHeuristic.MANHATTAN,
        NamedHeuristic.LINEAR_CONFLICT,
        NamedHeuristic.PDB,
        NamedHeuristic.MISPLACED);
  }

  @Override
  public String preferredHeuristic(Problem<?> problem) {
    if (!(problem instanceof TilesProblem<?> tiles)
        || tiles.frame.cells() <= DenseTiles.MAX_CELLS
        || tiles.frame.cells() > PatternSum.MAX_CELLS) {
      return NamedHeuristic.LINEAR_CONFLICT.name();
    }
    int distance = tiles.frame.manhattanDistance(tiles.startTiles);
    if (distance < FAR_FROM_GOAL) {
      return NamedHeuristic.LINEAR_CONFLICT.name();
    }
    return tiles.frame.fitsOneWord() || distance >= VERY_FAR_FROM_GOAL ? "pdb" : "pdb:group=4";
  }

  @Override
  public List<Example> examples() {
    return List.of(
        new Example("eight-easy", "3 1 2\n6 _ 5\n7 4 8\n", "goal=blank-first"),
        new Example("eight-reversed", "8 7 6\n5 4 3\n2 1 _\n", "goal=blank-first"),
        new Example("eight-blank-last", "4 1 6\n8 _ 3\n5 7 2\n", "goal=blank-last"),
        new Example(
            "three-by-four", "_ 3 6 7\n4 1 5 2\n8 11 10 9\n", "columns=4,goal=blank-first"));
  }

  @Override
  public List<Example> benchmarks() {
    return List.of(
        new Example(
            "three-by-four",
            """
        3 10 5 2 6 9 11 8 1 _ 7 4
        5 10 _ 2 11 8 4 6 3 9 1 7
        3 5 11 7 2 4 1 8 10 6 _ 9
        2 4 5 9 7 _ 8 10 6 11 1 3
        11 7 1 9 3 _ 10 2 6 5 4 8
        """,
            "columns=4,goal=blank-first"));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new TilesGenerator());
  }

  @Override
  public Optional<Problem<?>> solvedProblem(Options options) {
    Tray frame =
        TilesOptions.frame(
            options, options.find(TilesOptions.COLUMNS).orElse(TilesOptions.DEFAULT_SIDE));
    return Optional.of(TilesReader.problem(frame, frame.solved()));
  }
}
