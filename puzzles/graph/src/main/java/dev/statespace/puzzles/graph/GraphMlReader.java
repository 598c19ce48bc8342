package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.ListedEdge.Travel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;

/**
 * Reads GraphML, nested graphs and edges of both kinds included.
 *
 * <p>JGraphT's importers do not serve here: they ignore an edge's direction, and offer no way to
 * keep their parser from resolving external entities.
 */
final class GraphMlReader extends SealedXml {
  /** An {@code edge} element; its nodes may be declared after it. */
  private record EdgeElement(
      Snippet source, Snippet target, Travel travel, Map<String, Snippet> values) {}

  private static final Set<String> DRAWN_LABELS = Set.of("NodeLabel", "EdgeLabel", "Label.Text");

  private final GraphText document;
  private final GraphDraft draft;
  private final Map<String, String> keyNames = new HashMap<>();
  private final Map<String, Snippet> defaults = new HashMap<>();
  private final List<EdgeElement> links = new ArrayList<>();
  private final Deque<String> elements = new ArrayDeque<>();
  private final Deque<Integer> nodes = new ArrayDeque<>();
  private final Deque<Travel> graphTravels = new ArrayDeque<>();
  private int graphs;
  private String keyName = "";
  private boolean keyIsForEdges;

  /** How deep the parser is in a {@code data} element, whose content is not GraphML. */
  private int depthInData;

  private String dataOwner = "";
  private boolean dataHasLabel;
  private boolean isDrawing;

  private GraphMlReader(GraphText document, GraphOptions options) {
    super(document);
    this.document = document;
    draft = new GraphDraft(document, options, GraphDraft.NO_TABLE);
  }

  static GraphDraft read(GraphText document, GraphOptions options) {
    GraphMlReader reader = new GraphMlReader(document, options);
    reader.parse();
    reader.links.forEach(reader::addEdge);
    // A drawing's ids are made up, so only whoever names an end by its id gets ids back.
    if (reader.isDrawing
        && Stream.of(GraphOptions.FROM, GraphOptions.TO)
            .flatMap(end -> options.find(end).stream())
            .allMatch(name -> reader.draft.vertices.find(name) < 0)) {
      reader.draft.vertices.showLabels();
    }
    return reader.draft;
  }

  @Override
  void open(String element, Attributes attributes) {
    if (depthInData > 0) {
      depthInData++;
      openDrawing(element, attributes);
      return;
    }
    if (elements.isEmpty() && !element.equals("graphml")) {
      throw document.error(here("<" + element + ">"), "<graphml>");
    }
    switch (element) {
      case "key" -> openKey(attributes);
      case "graph" -> openGraph(attributes);
      case "node" -> openNode(attributes);
      case "edge" -> openEdge(attributes);
      case "data" -> openData(attributes);
      case "hyperedge", "locator" ->
          throw document.error(here("<" + element + ">"), "only plain nodes and edges");
      default -> {}
    }
    elements.push(element);
  }

  @Override
  void close(String element, Snippet content) {
    if (depthInData > 0 && --depthInData > 0) {
      if (DRAWN_LABELS.contains(element)) {
        takeDrawnLabel(content);
      }
      return;
    }
    elements.pop();
    switch (element) {
      case "graph" -> graphTravels.pop();
      case "node" -> nodes.pop();
      case "data" -> closeData(content);
      case "default" -> {
        if (keyIsForEdges) {
          defaults.put(keyName, content);
        }
      }
      default -> {}
    }
  }

  private void openKey(Attributes attributes) {
    String id = required(attributes, "id").text();
    keyName = valueOr(attributes.getValue("attr.name"), id);
    keyNames.put(id, keyName);
    keyIsForEdges = List.of("edge", "all").contains(valueOr(attributes.getValue("for"), "all"));
  }

  private void openGraph(Attributes attributes) {
    if (graphTravels.isEmpty() && graphs++ > 0) {
      throw document.error(here("<graph>"), "only one graph in the file");
    }
    graphTravels.push(travel(attributes.getValue("edgedefault")));
  }

  private void openNode(Attributes attributes) {
    nodes.push(draft.vertices.add(required(attributes, "id")));
  }

  private void openEdge(Attributes attributes) {
    Snippet source = required(attributes, "source");
    Snippet target = required(attributes, "target");
    Travel travel = travel(attributes.getValue("directed"));
    // Some editors, and files written by hand, have the weight in the element itself.
    Map<String, Snippet> values = new LinkedHashMap<>();
    String weight = attributes.getValue("weight");
    if (weight != null && !weight.isBlank()) {
      values.put("weight", here(weight.strip()));
    }
    links.add(new EdgeElement(source, target, travel, values));
  }

  private void openData(Attributes attributes) {
    String key = required(attributes, "key").text();
    keyName = keyNames.getOrDefault(key, key);
    depthInData = 1;
    dataOwner = elements.element();
    dataHasLabel = false;
  }

  private void closeData(Snippet content) {
    if (dataOwner.equals("edge") && !content.isEmpty()) {
      describeEdge(keyName, content);
    } else if (dataOwner.equals("node") && !content.isEmpty()) {
      String name = keyName.matches("(?i)label|name") ? "label" : keyName;
      draft.describe(nodes.element(), name, content.text());
    }
  }

  /** An element inside {@code data}, where yEd keeps how a node or an edge is drawn. */
  private void openDrawing(String element, Attributes attributes) {
    if (element.equals("Label")) {
      takeDrawnLabel(here(valueOr(attributes.getValue("Text"), "").strip()));
    } else if (element.equals("Geometry") && dataOwner.equals("node")) {
      String down = valueOr(attributes.getValue("y"), "");
      draft.describe(nodes.element(), "x", valueOr(attributes.getValue("x"), ""));
      draft.describe(nodes.element(), "y", down.startsWith("-") ? down.substring(1) : "-" + down);
    } else if (element.equals("Arrows") && dataOwner.equals("edge")) {
      boolean atSource = !valueOr(attributes.getValue("source"), "none").equals("none");
      boolean atTarget = !valueOr(attributes.getValue("target"), "none").equals("none");
      describeEdge("dir", here(atSource == atTarget ? "both" : atTarget ? "forward" : "back"));
    }
  }

  private void describeEdge(String name, Snippet value) {
    links.get(links.size() - 1).values().put(name, value);
  }

  /** Of several labels, such as those of an open and a closed group, the first counts. */
  private void takeDrawnLabel(Snippet label) {
    if (label.text().isEmpty() || dataHasLabel) {
      return;
    }
    dataHasLabel = true;
    if (dataOwner.equals("node")) {
      isDrawing = true;
      draft.describe(nodes.element(), "label", label.text().replaceAll("\\s++", " "));
    } else if (dataOwner.equals("edge")) {
      describeEdge("label", label);
    }
  }

  private Travel travel(@Nullable String stated) {
    if (stated == null) {
      return graphTravels.isEmpty() ? Travel.UNSTATED : graphTravels.element();
    }
    return switch (stated.strip().toLowerCase(Locale.ROOT)) {
      case "directed", "true", "1" -> Travel.FORWARD;
      case "undirected", "false", "0" -> Travel.UNDIRECTED;
      default -> throw document.error(here(stated), "directed or undirected, true or false");
    };
  }

  private void addEdge(EdgeElement link) {
    for (Snippet end : List.of(link.source(), link.target())) {
      if (draft.vertices.find(end.text()) < 0) {
        throw document.error(end, "the id of a node at each end of this edge");
      }
    }
    defaults.forEach(link.values()::putIfAbsent);
    draft.valueNames.addAll(link.values().keySet());
    draft.addEdge(link.source(), link.target(), link.travel(), link.values()::get);
  }

  private Snippet required(Attributes attributes, String name) {
    Snippet value = here(valueOr(attributes.getValue(name), ""));
    if (value.text().isEmpty()) {
      throw document.error(value, "the attribute '" + name + "' in this element");
    }
    return value;
  }

  private static String valueOr(@Nullable String value, String fallback) {
    return value == null ? fallback : value;
  }
}
