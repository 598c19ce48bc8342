package dev.statespace.puzzles.gridmap;

import dev.statespace.plugin.Instance;
import dev.statespace.text.Grid;
import dev.statespace.text.Input;
import dev.statespace.text.Line;
import dev.statespace.text.Token;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Reads the lines that ask for a path: a scenario's nine fields, or just four coordinates. */
final class QueryReader {
  /** The published scenarios round their lengths, some to two places. */
  private static final double TOLERANCE = 0.01;

  /** The four coordinates and the length. A path may hold spaces, so they count from the end. */
  private static final int LAST_FIELDS = 5;

  private QueryReader() {}

  /** Reads short queries, up to the next map or the end. */
  static void readShort(Input input, Course course, Consumer<Instance> each) {
    while (hasQuery(input)) {
      Line line = input.nextLine("a query");
      List<Token> fields = line.tokens();
      if (fields.size() != 4) {
        throw line.error("a query of four numbers: the start's x and y, then the goal's");
      }
      each.accept(query(fields, course));
    }
  }

  /** Reads a scenario, up to the next map or the end. */
  static void readScenario(
      Input input, BiFunction<String, Token, Course> maps, Consumer<Instance> each) {
    do {
      // Scenarios that were joined into one file each bring their version.
      while (Keywords.comesNext(input, "version")) {
        readVersion(input);
      }
      each.accept(readEntry(input.nextLine("a line of the scenario"), maps));
    } while (hasQuery(input));
  }

  static boolean hasQuery(Input input) {
    return input.hasNext() && !Keywords.comesNext(input, "type");
  }

  private static void readVersion(Input input) {
    Keywords.expect(input, "version");
    Token version = input.nextToken("the version");
    if (version.toDouble("the version") != 1) {
      throw version.error("version 1");
    }
  }

  private static Instance readEntry(Line line, BiFunction<String, Token, Course> maps) {
    List<Token> fields = line.tokens();
    int coordinates = fields.size() - LAST_FIELDS;
    boolean sized = coordinates > 2 && fields.get(coordinates - 1).isInteger();
    int afterMap = sized ? coordinates - 2 : coordinates;
    if (afterMap < 2) {
      throw line.error(
          "9 fields: a bucket, the map, its width and height, the start's x and y, the goal's x and"
              + " y, and the optimal length",
          Integer.toString(fields.size()));
    }
    fields.get(0).toInt("a bucket", 0, Integer.MAX_VALUE);
    StringJoiner path = new StringJoiner(" ");
    for (Token word : fields.subList(1, afterMap)) {
      path.add(word.text());
    }
    Course course = maps.apply(path.toString(), fields.get(1));
    if (sized) {
      course = scaled(course, fields.get(afterMap), fields.get(afterMap + 1));
    }
    Instance query = query(fields.subList(coordinates, coordinates + 4), course);
    double length = fields.get(coordinates + 4).toDouble("the optimal length");
    if (!course.terrain.rules.areMovingAis()) {
      return query;
    }
    if (length == 0
        && query.problem() instanceof GridPath ends
        && ends.packedStart() != ends.goal) {
      // No path is that short: the length was left unknown.
      return query;
    }
    return query.stating(length < 0 ? Double.POSITIVE_INFINITY : length, TOLERANCE);
  }

  private static Course scaled(Course course, Token statedWidth, Token statedHeight) {
    int width = statedWidth.toInt("the map's width", 1, Point.MAX_SIDE);
    int height = statedHeight.toInt("the map's height", 1, Point.MAX_SIDE);
    if (width != height && width == course.terrain.height() && height == course.terrain.width()) {
      throw statedWidth.error("the map's width, which is " + height, "its height");
    }
    if (width * height > Grid.MAX_CELLS) {
      throw statedWidth.error("a map of at most 100,000,000 cells", width + " x " + height);
    }
    return course.scaledTo(width, height);
  }

  private static Instance query(List<Token> coordinates, Course course) {
    int right = course.terrain.width() - 1;
    int bottom = course.terrain.height() - 1;
    return course.query(
        new Point(
            coordinates.get(0).toInt("the start's x", 0, right),
            coordinates.get(1).toInt("the start's y", 0, bottom)),
        new Point(
            coordinates.get(2).toInt("the goal's x", 0, right),
            coordinates.get(3).toInt("the goal's y", 0, bottom)));
  }
}
