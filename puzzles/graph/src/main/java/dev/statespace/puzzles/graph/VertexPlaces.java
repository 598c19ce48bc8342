package dev.statespace.puzzles.graph;

import dev.statespace.OnGraph.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Collects the coordinates of a graph's vertices. */
final class VertexPlaces {
  static final Pattern X = Pattern.compile("x|lon|lng|long|longitude");
  static final Pattern Y = Pattern.compile("y|lat|latitude");

  /** Keeps any distance finite. */
  static final double FARTHEST = 1e100;

  private static final Pattern POSITION = Pattern.compile("([^,]++),([^,!]++).*");

  private final Map<Integer, Double> xs = new HashMap<>();
  private final Map<Integer, Double> ys = new HashMap<>();
  private boolean areDegrees;

  /** Takes an attribute, named in lower case, if it is a coordinate or DOT's {@code pos}. */
  void offer(int vertex, String name, String value) {
    Matcher position = POSITION.matcher(value);
    if (name.equals("pos") && position.matches()) {
      offer(vertex, "x", position.group(1).strip());
      offer(vertex, "y", position.group(2).strip());
    } else if (new Snippet(value, 0).isNumber()) {
      offer(vertex, name, Double.parseDouble(value));
    }
  }

  void offer(int vertex, String name, double value) {
    if (Math.abs(value) <= FARTHEST && X.matcher(name).matches()) {
      xs.put(vertex, value);
      areDegrees = !name.equals("x");
    } else if (Math.abs(value) <= FARTHEST && Y.matcher(name).matches()) {
      ys.put(vertex, value);
    }
  }

  /** The place of each of so many vertices, or none if one lacks it. */
  List<Point> all(int vertices) {
    // A degree of longitude is shorter than one of latitude.
    double latitude = ys.values().stream().mapToDouble(y -> y).average().orElse(0);
    double stretch = areDegrees && Math.abs(latitude) < 90 ? Math.cos(Math.toRadians(latitude)) : 1;
    List<Point> points = new ArrayList<>();
    for (int vertex = 0; vertex < vertices; vertex++) {
      Double x = xs.get(vertex);
      Double y = ys.get(vertex);
      if (x == null || y == null) {
        return List.of();
      }
      points.add(new Point(stretch * x, y));
    }
    return points;
  }
}
