package dev.statespace.puzzles.gridmap;

import dev.statespace.Solution;
import dev.statespace.UsageException;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Shortest paths on MovingAI maps, in eight directions and without cutting corners. The answer is
 * the cost, or {@code -1}.
 */
public final class GridMapPuzzle implements Puzzle {
  private static final int DECIMALS = 5;

  private static final Option<Movement> MOVES =
      Option.choice("moves", "Single steps, or jump point search", Movement.class)
          .withDefault(Movement.STEP);
  private static final Option<String> MAP =
      Option.text("map", "The map for a scenario, in place of the one that it names");
  private static final Option<String> FROM = Option.text("from", "The start on a .map, as X,Y");
  private static final Option<String> TO = Option.text("to", "The goal on a .map, as X,Y");

  @Override
  public String name() {
    return "gridmap";
  }

  @Override
  public String summary() {
    return "Shortest paths on MovingAI maps and scenarios";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(MOVES, MAP, FROM, TO);
  }

  @Override
  public List<Instance> read(Input input, Options options) {
    Keywords.skipTitle(input);
    List<Instance> queries = new ArrayList<>();
    if (Keywords.comesNext(input, "version")) {
      if (hasEnds(options)) {
        throw new UsageException("gridmap: from and to are for a .map; a scenario has its own");
      }
      MapFiles maps = new MapFiles(input.path(), options.find(MAP), options.get(MOVES));
      queries.addAll(QueryReader.readScenario(input, maps::find));
    } else if (!Keywords.comesNext(input, "type")) {
      throw input.error("a scenario ('version 1') or a map ('type octile')");
    } else if (options.find(MAP).isPresent()) {
      throw new UsageException("gridmap: map is for a scenario, but " + input.name() + " is a map");
    }
    while (input.hasNext()) {
      queries.addAll(readMapAndQueries(input, options));
    }
    return queries;
  }

  private static List<Instance> readMapAndQueries(Input input, Options options) {
    Course course = new Course(Terrain.read(input), options.get(MOVES));
    List<Instance> queries =
        Keywords.comesNext(input, "version")
            ? QueryReader.readScenario(input, (path, place) -> course)
            : QueryReader.readShort(input, course);
    if (!queries.isEmpty()) {
      if (hasEnds(options)) {
        queries.set(
            0, queries.get(0).withWarning("from and to are unused: the map has its own queries"));
      }
      return queries;
    }
    if (!hasEnds(options)) {
      throw input.error("a query under the map, or the options gridmap:from=X,Y,to=X,Y");
    }
    return List.of(
        course.query(point(options, FROM, course.terrain), point(options, TO, course.terrain)));
  }

  private static boolean hasEnds(Options options) {
    return options.find(FROM).isPresent() || options.find(TO).isPresent();
  }

  private static Point point(Options options, Option<String> option, Terrain terrain) {
    String text = options.get(option);
    if (text.matches("\\d{1,9} *, *\\d{1,9}")) {
      int comma = text.indexOf(',');
      int x = Integer.parseInt(text.substring(0, comma).strip());
      int y = Integer.parseInt(text.substring(comma + 1).strip());
      if (x < terrain.width() && y < terrain.height()) {
        return new Point(x, y);
      }
    }
    Point last = new Point(terrain.width() - 1, terrain.height() - 1);
    throw new UsageException(
        "gridmap: "
            + option.key()
            + " must be X,Y from 0,0 to "
            + last
            + ", but is '"
            + text
            + "'");
  }

  @Override
  public String answer(Solution<?> solution, Options options) {
    return BigDecimal.valueOf(solution.cost())
        .setScale(DECIMALS, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        HeuristicFactory.of(
            name(),
            "octile",
            "The cost if nothing were in the way",
            GridPath.class,
            (path, batch) -> path.heuristic()));
  }

  @Override
  public List<Example> examples() {
    return Examples.ALL;
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new RandomMaps());
  }
}
