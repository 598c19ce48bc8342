package dev.statespace.puzzles.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.statespace.Search;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Asks the puzzle about a text, in which {@code ~} stands for a line break. */
final class GraphQueries {
  private GraphQueries() {}

  static Instance read(String text, String options) {
    return new GraphPuzzle().read(input(text), parse(options)).get(0);
  }

  /** Each arc as {@code a>b:weight}, in the file's order. */
  static String edges(String text, @Nullable String options) {
    GraphOptions settings = new GraphOptions(parse(options));
    LoadedGraph graph = GraphFiles.read(input(text), settings).get(0);
    settings.throwIfRefused();
    ArcList arcs = graph.arcs();
    StringJoiner edges = new StringJoiner(" ");
    for (int arc = 0; arc < arcs.count(); arc++) {
      String weight = Double.toString(arcs.weight(arc)).replaceFirst("\\.0$", "");
      VertexNames names = graph.vertices();
      edges.add(names.name(arcs.tail(arc)) + ">" + names.name(arcs.head(arc)) + ":" + weight);
    }
    return edges.toString();
  }

  /** The options that the refusal of a text offers, as they would be pasted. */
  static String asked(String text, @Nullable String options) {
    InputException refusal = catchThrowableOfType(InputException.class, () -> edges(text, options));
    assertThat(refusal).as("the refusal").isNotNull();
    return offered(refusal);
  }

  static String offered(InputException refusal) {
    return refusal.missingOptions().entrySet().stream()
        .map(option -> option.getKey() + "=" + option.getValue())
        .collect(Collectors.joining(","));
  }

  /** Infinity if there is no path. */
  static double cost(String text, String options) {
    return Search.of(read(text, options).problem())
        .run()
        .best()
        .map(solution -> solution.cost())
        .orElse(Double.POSITIVE_INFINITY);
  }

  private static Input input(String text) {
    return Input.of("g", text.replace('~', '\n'));
  }

  private static Options parse(@Nullable String options) {
    return Options.parse(new GraphPuzzle(), options == null ? "" : options);
  }
}
