package dev.statespace.benchmarks;

import dev.statespace.Batch;
import dev.statespace.Search;
import dev.statespace.benchmarks.handwritten.HandGridMap;
import dev.statespace.benchmarks.peers.Peer.Found;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Grid;
import dev.statespace.text.GridFormat;
import dev.statespace.text.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Seeded queries between open cells of a MovingAI map. The answer is the sum of their costs. */
final class MapQueries implements Workload {
  private static final int GENERATED_SIDE = 512;

  private record Query(int start, int goal, double cost) {}

  private final Path file;
  private final Grid grid;
  private final HandGridMap byHand;
  private final List<Query> queries = new ArrayList<>();

  private MapQueries(Path file, int count) {
    this.file = file;
    this.grid = read(Input.of(file));
    this.byHand = new HandGridMap(grid);
    Random random = new Random(1);
    while (queries.size() < count) {
      int start = openCell(random);
      int goal = openCell(random);
      double cost = byHand.astar(start, goal);
      if (cost >= 0) {
        queries.add(new Query(start, goal, cost));
      }
    }
  }

  /** Queries on a map file or, if its name is empty, on a generated map. */
  static Workload on(String map, InstanceSize size) {
    return new MapQueries(
        map.isEmpty() ? generated() : Path.of(map), size.pick(List.of(20, 200, 2000)));
  }

  @Override
  public Solver solver(Contestant contestant, @Nullable Runnable atGoal) {
    if (contestant == Contestant.HAND_WRITTEN) {
      return () ->
          new Found(queries.stream().mapToDouble(q -> byHand.astar(q.start(), q.goal())).sum(), 0);
    }
    Puzzle puzzle = Catalog.installed().puzzle("gridmap").value();
    Options options = Options.parse(puzzle, "moves=step,map=" + file);
    List<Instance> instances = puzzle.read(Input.of("queries.scen", scenario()), options);
    return () -> {
      try (Batch batch = new Batch(instances.size(), 1)) {
        double total = 0;
        for (Instance instance : instances) {
          Search<?> search = Search.of(instance.problem()).using("astar").in(batch);
          total += search.run().best().orElseThrow().cost();
        }
        return new Found(total, 0);
      }
    };
  }

  private String scenario() {
    StringBuilder text = new StringBuilder("version 1\n");
    for (Query query : queries) {
      text.append("0\tgiven.map\t" + grid.columns() + "\t" + grid.rows());
      for (int cell : new int[] {query.start(), query.goal()}) {
        text.append("\t" + grid.column(cell) + "\t" + grid.row(cell));
      }
      text.append("\t" + query.cost() + "\n");
    }
    return text.toString();
  }

  private int openCell(Random random) {
    int cell = random.nextInt(grid.size());
    while (grid.at(cell) != '.') {
      cell = random.nextInt(grid.size());
    }
    return cell;
  }

  private static Grid read(Input map) {
    map.nextLine("the map's type");
    map.nextToken("'height'");
    int rows = map.nextInt("the height", 1, Grid.MAX_CELLS);
    map.nextToken("'width'");
    int columns = map.nextInt("the width", 1, Grid.MAX_CELLS);
    map.nextToken("'map'");
    Input rest = map.copy();
    Grid grid = GridFormat.of(".GS@OT").read(map, rows, columns);
    if (grid.toString().indexOf('.') < 0) {
      throw rest.error("a map with an open cell", "none");
    }
    return grid;
  }

  private static Path generated() {
    String withQuery = Puzzles.generate("gridmap", GENERATED_SIDE, 1);
    String text = withQuery.substring(0, withQuery.stripTrailing().lastIndexOf('\n'));
    try {
      Path file = Files.createTempFile("statespace-benchmark", ".map");
      file.toFile().deleteOnExit();
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
