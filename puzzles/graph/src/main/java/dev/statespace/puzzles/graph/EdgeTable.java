package dev.statespace.puzzles.graph;

import dev.statespace.plugin.Options;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What DOT, GraphML and CSV have in common: vertices with ids, and edges with named values. */
final class EdgeTable {
  /** An edge as the file has it. */
  record Edge(int from, int to, boolean directed, Map<String, Field> values) {}

  private static final Pattern EASILY_MISSED = Pattern.compile("[\\s\\p{C}]|\\.$");

  private final Document document;
  private final boolean pointsMayGroup;
  private final Map<String, Integer> numbers = new LinkedHashMap<>();
  private final Map<String, String> labels = new HashMap<>();
  private final List<Edge> edges = new ArrayList<>();
  private final List<String> guessable = new ArrayList<>();

  /** With {@code pointsMayGroup}, the file may come from a place that writes 1000 as 1.000. */
  EdgeTable(Document document, boolean pointsMayGroup) {
    this.document = document;
    this.pointsMayGroup = pointsMayGroup;
  }

  /** The number of the vertex with this id, which is added if it is new. */
  int vertex(String id) {
    return numbers.computeIfAbsent(id, unseen -> numbers.size());
  }

  boolean hasVertex(String id) {
    return numbers.containsKey(id);
  }

  void label(String id, String label) {
    labels.put(id, label);
  }

  /** Names a value that may be taken for the weight when none has a weight's usual name. */
  void mayWeigh(String name) {
    guessable.add(name);
  }

  void addEdge(String from, String to, boolean directed, Map<String, Field> values) {
    edges.add(new Edge(vertex(from), vertex(to), directed, values));
  }

  Network toNetwork(Options options) {
    if (numbers.isEmpty()) {
      throw document.error(0, "expected a graph with at least one vertex, found an empty one");
    }
    Weights weights = new Weights(document, edges, options);
    double[] weightOf = weights.read(guessable, pointsMayGroup);
    boolean directedStays = GraphOptions.isDirected(options, true);
    boolean undirectedTurns = GraphOptions.isDirected(options, false);
    Arcs arcs = new Arcs();
    for (int at = 0; at < edges.size(); at++) {
      Edge edge = edges.get(at);
      boolean directed = edge.directed() ? directedStays : undirectedTurns;
      arcs.add(edge.from(), edge.to(), weightOf[at], directed);
    }
    Vertices vertices = new Vertices.Listed(document.name(), List.copyOf(numbers.keySet()), labels);
    List<String> warnings = new ArrayList<>(weights.warnings());
    lookAlikes().ifPresent(warnings::add);
    return new Network(vertices, arcs, warnings);
  }

  /** A vertex typed in two ways is two vertices, which silently cuts the paths through it. */
  private Optional<String> lookAlikes() {
    Map<String, String> idsByLook = new HashMap<>();
    for (String id : numbers.keySet()) {
      String plain = Normalizer.normalize(id, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
      String other = idsByLook.putIfAbsent(EASILY_MISSED.matcher(plain).replaceAll(""), id);
      if (other != null) {
        return Optional.of(
            Field.quote(other) + " and " + Field.quote(id) + " look alike, but are two vertices");
      }
    }
    return Optional.empty();
  }
}
