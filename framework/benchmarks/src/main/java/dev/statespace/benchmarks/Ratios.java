package dev.statespace.benchmarks;

import static dev.statespace.benchmarks.Contestant.PACKED;
import static dev.statespace.benchmarks.Contestant.RECORDS;

import dev.statespace.Batch;
import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.StateSpace;
import dev.statespace.benchmarks.Ratio.Side;
import dev.statespace.benchmarks.handwritten.HashMapSearch;
import dev.statespace.benchmarks.peers.Peer.Found;
import dev.statespace.benchmarks.records.Flips;
import dev.statespace.benchmarks.records.SinkDigitGrid;
import dev.statespace.benchmarks.records.SinkKnights;
import dev.statespace.benchmarks.records.SinkMaze;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The ratios that have a target, other than those against the peers. */
final class Ratios {
  private Ratios() {}

  static List<Ratio> all(InstanceSize size, String roads) {
    List<Ratio> all = new ArrayList<>();
    all.addAll(
        forms(Case.MAZE_BFS, size, () -> new SinkMaze(Puzzles.rows(Puzzles.mazeText(size)))));
    all.addAll(
        forms(
            Case.DIGIT_GRID_BFS,
            size,
            () -> new SinkDigitGrid(Puzzles.rows(Puzzles.digitGridText(size)))));
    all.addAll(
        forms(Case.KNIGHTS_BFS, size, () -> new SinkKnights(Puzzles.knightsSquares(size, true))));
    all.addAll(expressions(size));
    all.addAll(QuestionCases.ratios(size, roads));
    all.addAll(OptimisationCases.ratios(size));
    all.add(tinySearch());
    all.add(
        manual(
            "tiles",
            () -> Puzzles.search("tiles:goal=blank-first", Puzzles.tilesText(size), "manhattan")));
    all.add(manual("maze", () -> Puzzles.search("maze", Puzzles.mazeText(size))));
    all.addAll(defaults("maze", () -> Puzzles.mazeText(size), "bfs", "bibfs", "astar", "bae"));
    all.addAll(defaults("digit-grid", () -> Puzzles.digitGridText(size), "bfs", "bibfs", "astar"));
    Supplier<String> board = () -> Puzzles.knightsText(Puzzles.knightsSquares(size, false));
    all.addAll(defaults("knights:judge=none", board, "bibfs", "astar", "bae"));
    all.addAll(
        defaults(
            "tiles:goal=blank-first", () -> Puzzles.tilesText(size), "idastar", "astar", "bae"));
    all.addAll(generated("pancakes", size.pick(List.of(12, 28, 32)), "idastar", "astar", "bae"));
    all.addAll(
        defaults(
            "hanoi", () -> size.pick(List.of("6 4", "10 4", "12 4")), "bibfs", "astar", "bae"));
    all.addAll(generated("rush-hour", size.pick(List.of(8, 13, 14)), "bfs", "astar", "idastar"));
    all.addAll(generated("sokoban", size.pick(List.of(2, 6, 7)), "astar", "idastar"));
    int vertices = size.pick(List.of(2000, 200_000, 2_000_000));
    all.addAll(generated("graph:from=1,to=" + vertices, vertices, "dijkstra", "bae"));
    all.addAll(generated("gridmap", size.pick(List.of(64, 1024, 3000)), "astar", "bae"));
    all.addAll(generated("knapsack", size.pick(List.of(50, 1000, 5000)), "cabs", "astar", "dfbnb"));
    all.addAll(generated("tsptw", size.pick(List.of(10, 60, 100)), "cabs", "astar", "dfbnb"));
    all.add(new Ratio("threads-perimeter", 0.65, perimeter(size, 2), perimeter(size, 1)));
    return all;
  }

  private static List<Ratio> forms(Case which, InstanceSize size, Supplier<Problem<?>> pushing) {
    Side packed = new Side("packed", () -> which.workload(size, "").solver(PACKED, null));
    Side list = new Side("records", () -> which.workload(size, "").solver(RECORDS, null));
    return List.of(
        new Ratio("list-" + which.label(), 3, list, packed),
        new Ratio("sink-" + which.label(), 1.5, side("records", () -> bfs(pushing.get())), packed));
  }

  private static List<Ratio> expressions(InstanceSize size) {
    Flips flips = new Flips(size.pick(List.of("cadbfehg", "cadbfehgi", "cadbfehgij")));
    Supplier<SinkMaze> maze = () -> new SinkMaze(Puzzles.rows(Puzzles.mazeText(size)));
    return List.of(
        new Ratio(
            "expression-strings",
            1.1,
            expression(flips::expression),
            side("problem", () -> bfs(flips))),
        new Ratio(
            "expression-moves",
            1.1,
            expression(() -> maze.get().asMoves()),
            side("problem", () -> bfs(Puzzles.plain("maze", Puzzles.mazeText(size))))),
        new Ratio(
            "expression-sink",
            1.1,
            expression(() -> maze.get().asSuccessors()),
            side("problem", () -> bfs(maze.get()))));
  }

  /** A stranger's A* on the kit, against ours. */
  private static Ratio manual(String name, Supplier<Search<?>> search) {
    return new Ratio(
        "manual-astar-" + name,
        1.25,
        side("my-astar", () -> search.get().using(ManualAStar.load())),
        side("astar", () -> search.get().using("astar")));
  }

  /** A room of 20 cells, with no strategy named. */
  private static Ratio tinySearch() {
    Supplier<Problem<?>> room =
        () -> Puzzles.plain("maze", "5\nS....\n.##..\n...#.\n.#...\n..#.G\n");
    Supplier<Solver> byHand =
        () -> {
          Problem<?> problem = room.get();
          return () -> new Found(HashMapSearch.path(problem).size() - 1, 0);
        };
    return new Ratio(
        "tiny-search", 1.5, side("auto", () -> Search.of(room.get())), new Side("HashMap", byHand));
  }

  /** Auto against the fixed strategies, and each of those on two threads against one. */
  private static List<Ratio> defaults(String puzzle, Supplier<String> text, String... strategies) {
    String name = puzzle.split(":", -1)[0];
    List<Side> fixed =
        new ArrayList<>(List.of(side("auto", () -> Puzzles.search(puzzle, text.get()))));
    List<Ratio> ratios = new ArrayList<>();
    for (String strategy : strategies) {
      Supplier<Search<?>> search = () -> Puzzles.search(puzzle, text.get()).using(strategy);
      fixed.add(side(strategy, search));
      Side two = side("two", () -> search.get().threads(2));
      ratios.add(new Ratio("threads-" + name + "-" + strategy, 1.05, two, side("one", search)));
    }
    ratios.add(0, new Ratio("auto-" + name, 1.5, fixed));
    return ratios;
  }

  private static List<Ratio> generated(String puzzle, int size, String... strategies) {
    return defaults(puzzle, () -> Puzzles.generate(puzzle, size, 1), strategies);
  }

  private static Side perimeter(InstanceSize size, int threads) {
    return new Side(
        threads == 1 ? "one" : "two",
        () -> {
          List<Search<?>> boards = new ArrayList<>();
          for (Problem<?> board : Puzzles.knightsBoards(size.pick(List.of(8, 80, 800)))) {
            boards.add(Search.of(board).using("perimeter"));
          }
          return () -> {
            double[] total = {0};
            try (Batch batch = new Batch(boards.size(), threads)) {
              batch.runAll(boards, (result, number) -> total[0] += found(result).cost());
            }
            return new Found(total[0], 0);
          };
        });
  }

  private static Search<?> bfs(Problem<?> problem) {
    return Search.of(problem).using("bfs");
  }

  private static Side expression(Supplier<StateSpace<?, ?>> setUp) {
    return new Side(
        "expression",
        () -> {
          StateSpace<?, ?> space = setUp.get().using("bfs");
          return () -> new Found(space.shortestPath().orElseThrow().cost(), 0);
        });
  }

  private static Side side(String name, Supplier<Search<?>> setUp) {
    return new Side(
        name,
        () -> {
          Search<?> search = setUp.get();
          return () -> found(search.run());
        });
  }

  private static Found found(SearchResult<?> result) {
    return new Found(result.best().orElseThrow().cost(), result.statistics().stored());
  }
}
