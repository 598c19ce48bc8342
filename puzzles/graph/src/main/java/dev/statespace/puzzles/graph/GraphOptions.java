package dev.statespace.puzzles.graph;

import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;

/** The options of {@code graph}. */
final class GraphOptions {
  /** Which ways the edges can be travelled. */
  enum Edges {
    DIRECTED,
    UNDIRECTED
  }

  /** What stands before the decimals of a weight. */
  enum DecimalMark {
    POINT,
    COMMA
  }

  static final Option<String> FROM =
      Option.text("from", "the vertex to start at; the file's first by default");
  static final Option<String> TO =
      Option.text("to", "the vertex to reach; the file's last by default");
  static final Option<String> WEIGHT =
      Option.text("weight", "the column or attribute with the weights, or none to count edges");
  static final Option<Edges> EDGES =
      Option.choice("edges", "overrides the file; CSV is directed by default", Edges.class);
  static final Option<DecimalMark> DECIMAL =
      Option.choice("decimal", "settles whether 1,234 has decimals", DecimalMark.class);
  static final List<Option<?>> ALL = List.of(FROM, TO, WEIGHT, EDGES, DECIMAL);

  private GraphOptions() {}

  /** Whether an edge goes one way only, given what the file says of it. */
  static boolean isDirected(Options options, boolean inTheFile) {
    return options.find(EDGES).map(edges -> edges == Edges.DIRECTED).orElse(inTheFile);
  }

  static boolean ignoresWeights(Options options) {
    return options.find(WEIGHT).orElse("").equalsIgnoreCase("none");
  }
}
