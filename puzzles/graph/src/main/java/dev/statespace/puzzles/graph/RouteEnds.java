package dev.statespace.puzzles.graph;

import dev.statespace.plugin.Option;
import dev.statespace.puzzles.graph.GraphOptions.EndName;
import dev.statespace.text.InputException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the vertices that {@code from} and {@code to} name, or else those that the file marks. */
final class RouteEnds {
  private static final int SHOWN = 6;

  private final String file;
  private final LoadedGraph graph;
  private final VertexNames vertices;
  private final GraphOptions options;

  RouteEnds(String file, LoadedGraph graph, GraphOptions options) {
    this.file = file;
    this.graph = graph;
    this.options = options;
    vertices = graph.vertices();
  }

  List<Integer> starts() {
    Optional<List<Integer>> marked = Optional.of(graph.starts()).filter(all -> !all.isEmpty());
    return end(GraphOptions.FROM, marked, "start", 0);
  }

  List<Integer> goals() {
    boolean hasNone = vertices.find("none") < 0 && options.is(GraphOptions.TO, "none");
    return hasNone
        ? List.of()
        : end(GraphOptions.TO, graph.goals(), "goal (to=none sets none)", vertices.count() - 1);
  }

  private List<Integer> end(
      Option<String> option, Optional<List<Integer>> marked, String role, int example) {
    Optional<String> name = options.find(option).map(GraphText::composed);
    if (name.isPresent()) {
      return named(name.get(), option, example);
    }
    return marked.orElseGet(() -> ask("marks no " + role, option, List.of(example)));
  }

  private List<Integer> named(String name, Option<String> option, int example) {
    int byId = options.is(GraphOptions.BY, EndName.LABEL) ? -1 : vertices.find(name);
    List<Integer> labelled =
        options.is(GraphOptions.BY, EndName.ID) ? List.of() : vertices.labelled(name);
    String quoted = Snippet.quote(name);
    if (byId >= 0) {
      if (!labelled.isEmpty() && !labelled.contains(byId)) {
        options.ask(
            doubt("has a vertex with the id " + quoted + " and another with that label"),
            GraphOptions.BY,
            List.of("id", "label"));
      }
      return List.of(byId);
    }
    if (labelled.size() > 1) {
      return ask(
          "has several vertices labelled " + quoted,
          option,
          labelled.stream().limit(SHOWN).toList());
    }
    if (!labelled.isEmpty()) {
      return labelled;
    }
    String look = ListedVertices.loosely(name);
    List<Integer> alike =
        IntStream.range(0, vertices.count())
            .filter(vertex -> ListedVertices.loosely(vertices.name(vertex)).equals(look))
            .limit(SHOWN)
            .boxed()
            .toList();
    if (!alike.isEmpty()) {
      return ask("has no vertex " + quoted, option, alike);
    }
    // While the layout is in doubt, so are the vertices.
    if (!options.isAskedFor(GraphOptions.LAYOUT) && !options.isAskedFor(GraphOptions.ENDS)) {
      options.refuse(doubt("has no vertex " + quoted + "; it has " + some()));
    }
    return List.of(example);
  }

  private String some() {
    List<String> shown =
        IntStream.range(0, Math.min(SHOWN, vertices.count()))
            .mapToObj(vertices::name)
            .map(Snippet::quote)
            .toList();
    return String.join(", ", shown)
        + (vertices.count() > SHOWN ? " and " + (vertices.count() - SHOWN) + " more" : "");
  }

  private List<Integer> ask(String problem, Option<String> option, List<Integer> choices) {
    options.ask(
        doubt(problem),
        option,
        choices.stream().map(vertices::name).map(name -> name.replaceAll("\\p{C}", "?")).toList());
    return choices;
  }

  private InputException doubt(String problem) {
    return new InputException(file, 1, 1, "the graph " + problem);
  }
}
