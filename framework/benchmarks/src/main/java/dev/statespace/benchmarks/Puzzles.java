package dev.statespace.benchmarks;

import dev.statespace.Batch;
import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.Search;
import dev.statespace.State;
import dev.statespace.benchmarks.handwritten.HandDigitGrid;
import dev.statespace.benchmarks.handwritten.HandKnights;
import dev.statespace.benchmarks.handwritten.HandMaze;
import dev.statespace.benchmarks.handwritten.HandTiles;
import dev.statespace.benchmarks.handwritten.HandWritten;
import dev.statespace.benchmarks.peers.PeerRules;
import dev.statespace.benchmarks.records.RecordTiles;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedProblem;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Grid;
import dev.statespace.text.GridFormat;
import dev.statespace.text.Input;
import java.util.Arrays;
import java.util.List;

/** The instances of the four puzzles that every contestant runs. They never change. */
final class Puzzles {
  private static final long SEED = 1;

  /** By size, at distances 11, 15 and 20. */
  private static final List<String> KNIGHTS_FOR_BFS =
      List.of(
          "1011100101100*11010100100", "11010011110001001101100*0", "1101101010*10110000001101");

  /** By size, at distances 20, 26 and 28. */
  private static final List<String> KNIGHTS_FOR_ASTAR =
      List.of(
          "1101101010*10110000001101", "1000110001*00011111001101", "1011010001010101*01001011");

  /** By size, at distances 44, 46 and 50. */
  private static final List<String> TILES =
      List.of(
          "4 3 13 10 5 8 1 0 7 12 15 2 14 11 9 6",
          "6 11 1 5 14 0 3 4 8 10 2 12 13 9 15 7",
          "5 13 0 10 6 8 2 15 14 3 1 11 12 4 9 7");

  private Puzzles() {}

  /** A quarter of the cells are walls, and the path runs from corner to corner. */
  static Workload maze(InstanceSize size, boolean breadthFirst) {
    String text = mazeText(size);
    PeerRules rules = rules("maze", text, "manhattan");
    HandWritten byHand = new HandMaze(grid(GridFormat.of(".#").withBorder('#'), text));
    return workload(rules, plain("maze", text), byHand, breadthFirst);
  }

  /** A* gets the weak estimate, for under the default one it would hardly search. */
  static Workload digitGrid(InstanceSize size, boolean breadthFirst) {
    String text = digitGridText(size);
    PeerRules rules = rules("digit-grid", text, "manhattan");
    HandWritten byHand =
        new HandDigitGrid(grid(GridFormat.of("123456789").withRequiredHeader(), text));
    return workload(rules, plain("digit-grid", text), byHand, breadthFirst);
  }

  static Workload knights(InstanceSize size, boolean breadthFirst) {
    String text = knightsText(knightsSquares(size, breadthFirst));
    PeerRules rules = rules("knights:judge=none", text, "misplaced");
    HandWritten byHand = new HandKnights(rules.problem().packedStart());
    return workload(rules, plain("knights:judge=none", text), byHand, breadthFirst);
  }

  static Workload tiles(InstanceSize size) {
    String text = tilesText(size);
    List<Integer> tiles = Arrays.stream(text.split(" ")).map(Integer::valueOf).toList();
    return new PuzzleWorkload(
        rules("tiles:goal=blank-first", text, "manhattan"),
        new RecordTiles(tiles),
        () -> HandTiles.astar(tiles),
        false);
  }

  static String mazeText(InstanceSize size) {
    return generate("maze:layout=scatter", size.pick(List.of(632, 2000, 6325)), 1);
  }

  static String digitGridText(InstanceSize size) {
    return generate("digit-grid:digits=rare", size.pick(List.of(158, 500, 1581)), 1);
  }

  static String knightsSquares(InstanceSize size, boolean breadthFirst) {
    return size.pick(breadthFirst ? KNIGHTS_FOR_BFS : KNIGHTS_FOR_ASTAR);
  }

  static String knightsText(String squares) {
    return "1\n" + squares.replaceAll(".{5}", "$0\n");
  }

  static List<Problem<?>> knightsBoards(int count) {
    return problems("knights:judge=none", generate("knights", 40, count));
  }

  static String tilesText(InstanceSize size) {
    return size.pick(TILES);
  }

  /** A bundled puzzle in its plain form: records and a list of successors. */
  static Problem<?> plain(String label, String text) {
    return problems(label + (label.contains(":") ? "," : ":") + "form=plain", text).get(0);
  }

  /** A search under the puzzle's default heuristic, whose tables are built beforehand. */
  static Search<?> search(String label, String text) {
    Puzzle puzzle = Catalog.installed().puzzle(label).value();
    Problem<?> problem = problems(label, text).get(0);
    return puzzle.heuristics().isEmpty()
        ? Search.of(problem)
        : guided(problem, Configured.of(puzzle.heuristics().get(0), ""));
  }

  /** The same, under a heuristic of this name. */
  static Search<?> search(String label, String text, String heuristic) {
    Puzzle puzzle = Catalog.installed().puzzle(label).value();
    return guided(problems(label, text).get(0), Catalog.installed().heuristic(puzzle, heuristic));
  }

  @SuppressWarnings("unchecked") // A puzzle's heuristics fit its problems.
  private static <S extends State> Search<S> guided(
      Problem<S> problem, Configured<HeuristicFactory> factory) {
    return Search.of(problem).guidedBy((Heuristic<S>) create(factory, problem));
  }

  private static Heuristic<?> create(Configured<HeuristicFactory> factory, Problem<?> problem) {
    try (Batch batch = new Batch(1, 1)) {
      return factory.value().create(problem, factory.options(), batch);
    }
  }

  private static List<Problem<?>> problems(String label, String text) {
    Configured<Puzzle> puzzle = Catalog.installed().puzzle(label);
    return puzzle.value().read(Input.of(label, text), puzzle.options()).stream()
        .<Problem<?>>map(Instance::problem)
        .toList();
  }

  private static Workload workload(
      PeerRules rules, Problem<?> records, HandWritten byHand, boolean breadthFirst) {
    return new PuzzleWorkload(
        rules, records, breadthFirst ? byHand::bfs : byHand::astar, breadthFirst);
  }

  static String generate(String label, int size, int count) {
    Configured<Puzzle> puzzle = Catalog.installed().puzzle(label);
    return puzzle.value().generator().orElseThrow().generate(size, count, SEED, puzzle.options());
  }

  private static Grid grid(GridFormat format, String text) {
    return format.withOneEach("SG").read(Input.of("generated", text));
  }

  static List<String> rows(String text) {
    return text.lines().skip(1).toList();
  }

  private static PeerRules rules(String label, String text, String heuristicName) {
    Puzzle puzzle = Catalog.installed().puzzle(label).value();
    Problem<?> problem = problems(label, text).get(0);
    return new PeerRules(
        (PackedProblem) problem,
        (PackedHeuristic) create(Catalog.installed().heuristic(puzzle, heuristicName), problem),
        ((Packed) ((Reversible<?>) problem).goals().get(0)).bits());
  }
}
