package dev.statespace.puzzles.tiles;

import dev.statespace.Batch;
import dev.statespace.CannotRunException;
import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;

/** A heuristic that can be chosen by name. It is built once for all of a batch's like boards. */
final class NamedHeuristic implements HeuristicFactory {
  static final NamedHeuristic MANHATTAN =
      new NamedHeuristic("manhattan", "The sum of each tile's distance from its place", false);
  static final NamedHeuristic MISPLACED =
      new NamedHeuristic("misplaced", "The tiles that are not in their places", false);
  static final NamedHeuristic LINEAR_CONFLICT =
      new NamedHeuristic(
          "linear-conflict", "Manhattan, plus 2 for each tile that must make way", false);
  static final NamedHeuristic PDB =
      new NamedHeuristic(
          "pdb", "Additive pattern databases, built once and kept in the cache", false);

  private static final Option<Integer> GROUP =
      Option.integer(
          "group", "The tiles in one table: if unset, as the board and the memory allow", 1, 7);

  /** On the 15-puzzle, groups of 7 need a fifth of the nodes of 6, but twelve times the entries. */
  private static final int MANY_BOARDS = 64;

  private final String name;
  private final String summary;
  private final boolean aimsAtStart;

  private NamedHeuristic(String name, String summary, boolean aimsAtStart) {
    this.name = name;
    this.summary = summary;
    this.aimsAtStart = aimsAtStart;
  }

  @Override
  public String puzzle() {
    return TilesOptions.NAME;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String summary() {
    return summary;
  }

  @Override
  public List<Option<?>> options() {
    return equals(PDB) ? List.of(GROUP) : List.of();
  }

  /** Tables toward a start would serve one board alone. */
  @Override
  public HeuristicFactory toStart() {
    return equals(PDB) ? LINEAR_CONFLICT.toStart() : new NamedHeuristic(name, summary, true);
  }

  @Override
  public Heuristic<?> create(Problem<?> problem, Options options, Batch batch) {
    if (!(problem instanceof TilesProblem<?> tiles)) {
      throw new CannotRunException("the heuristic " + name + " is for sliding tiles alone");
    }
    Tray frame = tiles.frame;
    if (aimsAtStart) {
      return tiles.adapt(toward(frame, tiles.startTiles));
    }
    return tiles.adapt(
        batch.shared(
            List.of(this, options.toString(), frame, batch.maxMemory()),
            TileHeuristic.class,
            () -> equals(PDB) ? patternSum(frame, options, batch) : toward(frame, frame.solved())));
  }

  private TileHeuristic toward(Tray frame, int[] target) {
    if (name.equals(MANHATTAN.name)) {
      return TileSum.manhattan(frame, target);
    }
    return name.equals(MISPLACED.name)
        ? TileSum.misplaced(frame, target)
        : new LinearConflict(frame, target);
  }

  private static PatternSum patternSum(Tray frame, Options options, Batch batch) {
    if (frame.cells() > PatternSum.MAX_CELLS) {
      throw new CannotRunException("pdb is for boards of up to 25 cells; use linear-conflict");
    }
    int given = options.find(GROUP).orElse(0);
    if (given > 6 && !frame.fitsOneWord()) {
      throw new CannotRunException("pdb: group must be at most 6 on a board of over 16 cells");
    }
    if (given > 0) {
      return new PatternSum(frame, given, batch);
    }
    int size = frame.fitsOneWord() || frame.rows() == frame.columns() ? 6 : 4;
    boolean sevens = frame.rows() == 4 && frame.columns() == 4 && batch.instances() >= MANY_BOARDS;
    return PatternSum.thatFits(frame, sevens ? 7 : size, batch);
  }
}
