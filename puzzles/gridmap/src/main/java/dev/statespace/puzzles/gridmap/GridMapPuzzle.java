package dev.statespace.puzzles.gridmap;

import dev.statespace.CannotRunException;
import dev.statespace.Problem;
import dev.statespace.Solution;
import dev.statespace.UsageException;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.StreamingPuzzle;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Shortest paths on MovingAI maps, in four or eight directions and without cutting corners. The
 * answer is the cost, or {@code -1}.
 */
public final class GridMapPuzzle implements StreamingPuzzle {
  private static final int DECIMALS = 5;

  private static final Option<Movement> MOVES =
      Option.choice(
              "moves",
              "Steps in eight directions, jump point search, or steps in four",
              Movement.class)
          .withDefault(Movement.STEP);
  private static final Option<String> COSTS =
      Option.text("costs", "What each kind of cell costs to enter, as S:3,W:5,G:blocked");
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
    return List.of(MOVES, COSTS, MAP, FROM, TO);
  }

  @Override
  public void read(Input input, Options options, Consumer<Instance> each) {
    MapRules rules = new MapRules(options.get(MOVES), options.find(COSTS).orElse(""));
    Keywords.skipTitle(input);
    if (Keywords.opensScenario(input)) {
      if (hasEnds(options)) {
        throw new UsageException("gridmap: from and to are for a .map; a scenario has its own");
      }
      MapFiles maps = new MapFiles(input.path(), options.find(MAP), rules);
      QueryReader.readScenario(input, maps::find, each);
    } else if (!Keywords.comesNext(input, "type")) {
      throw input.error("a scenario ('version 1') or a map ('type octile')");
    } else if (options.find(MAP).isPresent()) {
      throw new UsageException("gridmap: map is for a scenario, but " + input.name() + " is a map");
    }
    while (input.hasNext()) {
      readQueries(input, new Course(Terrain.read(input, rules)), options, each);
    }
  }

  /** Reads the queries under a map. The options' query, if there is one, takes their place. */
  private static void readQueries(
      Input input, Course course, Options options, Consumer<Instance> each) {
    boolean own = QueryReader.hasQuery(input) && !hasEnds(options);
    Consumer<Instance> receiver = own ? each : replaced -> {};
    if (!own) {
      each.accept(queryOfOptions(input, course, options));
    }
    if (Keywords.opensScenario(input)) {
      QueryReader.readScenario(input, (path, place) -> course, receiver);
    } else {
      QueryReader.readShort(input, course, receiver);
    }
  }

  private static Instance queryOfOptions(Input input, Course course, Options options) {
    Terrain terrain = course.terrain;
    if (options.find(FROM).isPresent() && options.find(TO).isPresent()) {
      return course.query(point(options, FROM, terrain), point(options, TO, terrain));
    }
    InputException missing = input.error("a start and a goal for the map", "no whole query");
    if (options.find(FROM).isEmpty()) {
      missing = missing.needing("from", "0,0");
    }
    Point last = new Point(terrain.width() - 1, terrain.height() - 1);
    throw options.find(TO).isEmpty() ? missing.needing("to", last.toString()) : missing;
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
  public Options withoutGoal(Options options) {
    return options.find(FROM).map(from -> options.orElse("to=" + from)).orElse(options);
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
            (path, batch) -> OpenGround.octile(path.terrain, path.to),
            (path, batch) -> OpenGround.octile(path.terrain, path.from)),
        HeuristicFactory.of(
            name(),
            "manhattan",
            "The same for moves=four",
            GridPath.class,
            (path, batch) -> manhattan(path, path.to),
            (path, batch) -> manhattan(path, path.from)));
  }

  private static OpenGround manhattan(GridPath path, Point end) {
    if (path.hasDiagonals()) {
      throw new CannotRunException("manhattan overestimates a diagonal; it is for moves=four");
    }
    return OpenGround.manhattan(path.terrain, end);
  }

  @Override
  public String preferredHeuristic(Problem<?> problem) {
    return problem instanceof GridPath path && !path.hasDiagonals() ? "manhattan" : "octile";
  }

  @Override
  public List<Example> examples() {
    return Examples.ALL;
  }

  @Override
  public List<Example> benchmarks() {
    return generator().orElseThrow().benchmarks(120, Options.parse(this, ""));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new GridMapGenerator());
  }
}
