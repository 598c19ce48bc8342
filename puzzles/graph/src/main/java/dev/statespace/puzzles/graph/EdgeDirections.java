package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.GraphOptions.EdgeKind;
import dev.statespace.puzzles.graph.ListedEdge.Travel;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Settles which ways each edge goes, and makes its arcs. */
final class EdgeDirections {
  private static final Pattern SAYS_ONE_WAY = Pattern.compile("(?:is)?(?:oneway|directed)");
  private static final Pattern SAYS_TWO_WAY =
      Pattern.compile("(?:is)?(?:twoway|undirected|bidirectional)");
  private static final Pattern SAYS_EITHER = Pattern.compile("(?:edge)?type|direction");

  /** In capitals, T and F also stand for "to" and "from" in road data. */
  private static final Pattern YES = Pattern.compile("(?i:true|yes|y)|t|1(?:\\.0)?");

  private static final Pattern NO = Pattern.compile("(?i:false|no|n)|f|0(?:\\.0)?");
  private static final Pattern ONE_WAY = Pattern.compile("(?i)directed|one.?way|forward");
  private static final Pattern TWO_WAY =
      Pattern.compile("(?i)undirected|mutual|both|two.?way|bidirectional");

  private final GraphText text;
  private final GraphOptions options;
  private final List<ListedEdge> edges;
  private final int vertices;
  private final Optional<EdgeKind> given;
  private final List<String> oneWayFlags;
  private final List<String> twoWayFlags;
  private final List<String> kinds;

  EdgeDirections(GraphDraft draft) {
    text = draft.text;
    options = draft.options;
    edges = draft.edges;
    vertices = draft.vertices.count();
    given = options.find(GraphOptions.EDGES);
    oneWayFlags = inUse(draft.valueNames, SAYS_ONE_WAY);
    twoWayFlags = inUse(draft.valueNames, SAYS_TWO_WAY);
    kinds = inUse(draft.valueNames, SAYS_EITHER);
  }

  ArcList arcs(EdgeWeights weights) {
    double[] forward = weights.forward();
    Optional<double[]> backward =
        options.is(GraphOptions.EDGES, EdgeKind.DIRECTED) ? Optional.empty() : weights.backward();
    if (backward.isPresent()) {
      ArcList arcs = new ArcList();
      boolean directed = options.isDirected(true);
      for (int at = 0; at < forward.length; at++) {
        ListedEdge edge = edges.get(at);
        arcs.add(edge.from(), edge.to(), forward[at], directed);
        if (directed || backward.get()[at] != forward[at]) {
          arcs.add(edge.to(), edge.from(), backward.get()[at], directed);
        }
      }
      return arcs;
    }
    Travel[] travels = edges.stream().map(this::travelOf).toArray(Travel[]::new);
    if (Arrays.stream(travels).anyMatch(way -> way == Travel.TWO_WAY || way == Travel.UNSTATED)) {
      findWaysBack(travels, forward);
    }
    return arcs(travels, forward);
  }

  private ArcList arcs(Travel[] travels, double[] weights) {
    ArcList arcs = new ArcList();
    for (int at = 0; at < weights.length; at++) {
      ListedEdge edge = edges.get(at);
      switch (travels[at]) {
        case BACKWARD -> arcs.add(edge.to(), edge.from(), weights[at], true);
        case UNDIRECTED -> arcs.add(edge.from(), edge.to(), weights[at], false);
        default -> arcs.add(edge.from(), edge.to(), weights[at], true);
      }
    }
    return arcs;
  }

  /** An edge whose way back is listed too needs no statement, and gets no second way back. */
  private void findWaysBack(Travel[] travels, double[] weights) {
    ArcList listed = arcs(travels, weights);
    Adjacency outgoing = Adjacency.outgoing(vertices, listed, Adjacency.incoming(vertices, listed));
    for (int at = 0; at < weights.length; at++) {
      ListedEdge edge = edges.get(at);
      if (Double.isFinite(weights[at]) && !outgoing.has(edge.to(), edge.from(), weights[at])) {
        if (travels[at] == Travel.TWO_WAY) {
          travels[at] = Travel.UNDIRECTED;
        } else if (travels[at] == Travel.UNSTATED) {
          ask(edge.offset(), "the file does not say whether this edge goes both ways");
          return;
        }
      }
    }
  }

  private Travel travelOf(ListedEdge edge) {
    if (given.isPresent() && given.get() != EdgeKind.DRAWN) {
      return given.get() == EdgeKind.DIRECTED ? Travel.FORWARD : Travel.UNDIRECTED;
    }
    Travel drawn =
        switch (edge.value("dir").text()) {
          case "forward" -> Travel.FORWARD;
          case "back" -> Travel.BACKWARD;
          case "both", "none" -> Travel.UNDIRECTED;
          default -> edge.travel();
        };
    if (drawn != edge.travel() && given.isEmpty() && !options.isAskedFor(GraphOptions.EDGES)) {
      options.ask(
          text.error(edge.offset(), "this edge's arrowheads differ from its direction"),
          GraphOptions.EDGES,
          List.of("drawn", "directed", "undirected"));
    }
    Travel stated = statedBy(edge).orElse(drawn);
    if (drawn != Travel.UNDIRECTED) {
      return stated;
    }
    if (stated == Travel.FORWARD || stated == Travel.BACKWARD) {
      ask(edge.offset(), "this edge is one-way in an undirected graph");
    }
    return drawn;
  }

  /** What an edge's own values say of its direction. */
  private Optional<Travel> statedBy(ListedEdge edge) {
    if (!oneWayFlags.isEmpty() || !twoWayFlags.isEmpty()) {
      boolean saysOneWay = !oneWayFlags.isEmpty();
      String name = (saysOneWay ? oneWayFlags : twoWayFlags).get(0);
      Snippet flag = edge.value(name);
      if (flag.matches(YES) || flag.matches(NO)) {
        return Optional.of(flag.matches(YES) == saysOneWay ? Travel.FORWARD : Travel.TWO_WAY);
      }
      if (saysOneWay && flag.text().equals("-1")) {
        return Optional.of(Travel.BACKWARD); // as in OpenStreetMap
      }
      ask(
          flag.offset(),
          "expected yes or no as " + Snippet.quote(name) + ", found " + flag.quoted());
    }
    for (String name : kinds) {
      Snippet kind = edge.value(name);
      if (kind.matches(ONE_WAY) || kind.matches(TWO_WAY)) {
        return Optional.of(kind.matches(ONE_WAY) ? Travel.FORWARD : Travel.TWO_WAY);
      }
    }
    return Optional.empty();
  }

  private List<String> inUse(Collection<String> names, Pattern pattern) {
    return names.stream()
        .filter(name -> pattern.matcher(ColumnNames.plain(name)).matches())
        .toList();
  }

  private void ask(int offset, String doubt) {
    if (!options.isAskedFor(GraphOptions.EDGES)) {
      options.ask(text.error(offset, doubt), GraphOptions.EDGES, List.of("undirected", "directed"));
    }
  }
}
