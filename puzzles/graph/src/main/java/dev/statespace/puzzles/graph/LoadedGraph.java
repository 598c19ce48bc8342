package dev.statespace.puzzles.graph;

import dev.statespace.OnGraph.Point;
import java.util.List;
import java.util.Optional;

/**
 * A graph as it was read.
 *
 * @param vertices their names
 * @param arcs the edges
 * @param places where each vertex lies; empty unless the file places them all
 * @param starts the vertices that the file marks as starts
 * @param goals those that it marks as goals, if it speaks of goals; it may say that there are none
 */
record LoadedGraph(
    VertexNames vertices,
    ArcList arcs,
    List<Point> places,
    List<Integer> starts,
    Optional<List<Integer>> goals) {
  /** Settles what a draft's names and values mean. */
  static LoadedGraph of(GraphDraft draft) {
    ListedVertices vertices = draft.vertices;
    if (vertices.count() == 0) {
      throw draft.text.error(0, "expected a graph with at least one vertex, found an empty one");
    }
    if (draft.valueNames.size() > GraphDraft.MOST_VALUES) {
      throw draft.text.error(
          0, "expected at most " + GraphDraft.MOST_VALUES + " different attributes of edges");
    }
    if (draft.separator != GraphDraft.NO_TABLE
        && draft.options.find(GraphOptions.NAMES).isEmpty()) {
      vertices.lookAlikes().ifPresent(names -> askWhetherOne(names.get(0), names.get(1), draft));
    }
    return new LoadedGraph(
        vertices,
        new EdgeDirections(draft).arcs(new EdgeWeights(draft)),
        draft.places.all(vertices.count()),
        List.copyOf(draft.starts),
        draft.speaksOfGoals ? Optional.of(List.copyOf(draft.goals)) : Optional.empty());
  }

  private static void askWhetherOne(Snippet first, Snippet second, GraphDraft draft) {
    String doubt = first.quoted() + " and " + second.quoted() + " may be one vertex or two";
    draft.options.ask(
        draft.text.error(second.offset(), doubt), GraphOptions.NAMES, List.of("loose", "exact"));
  }
}
