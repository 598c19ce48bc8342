package dev.statespace.puzzles.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private record Link(Field source, Field target, boolean directed, Map<String, Field> values) {}

  private final Document document;
  private final EdgeTable table;
  private final Map<String, String> keyNames = new HashMap<>();
  private final Map<String, Field> defaults = new HashMap<>();
  private final List<Link> links = new ArrayList<>();
  private final Deque<String> elements = new ArrayDeque<>();
  private final Deque<String> nodes = new ArrayDeque<>();
  private final Deque<Boolean> graphsDirected = new ArrayDeque<>();
  private int graphs;
  private String keyName = "";
  private boolean keyIsForEdges;

  /** How deep the parser is in a {@code data} element, whose content is not GraphML. */
  private int depthInData;

  private GraphMlReader(Document document) {
    super(document);
    this.document = document;
    table = new EdgeTable(document, false);
  }

  static EdgeTable read(Document document) {
    GraphMlReader reader = new GraphMlReader(document);
    reader.parse();
    reader.links.forEach(reader::addEdge);
    return reader.table;
  }

  @Override
  void open(String element, Attributes attributes) {
    if (depthInData > 0) {
      depthInData++;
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
  void close(String element, Field content) {
    if (depthInData > 0 && --depthInData > 0) {
      if (element.equals("NodeLabel") && !nodes.isEmpty()) {
        table.label(nodes.element(), content.text()); // as yEd writes a node's name
      }
      return;
    }
    elements.pop();
    switch (element) {
      case "graph" -> graphsDirected.pop();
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
    if (keyIsForEdges && !keyName.equalsIgnoreCase("id")) {
      table.mayWeigh(keyName);
    }
  }

  private void openGraph(Attributes attributes) {
    if (graphsDirected.isEmpty() && graphs++ > 0) {
      throw document.error(here("<graph>"), "only one graph in the file");
    }
    graphsDirected.push(isDirected(attributes.getValue("edgedefault")));
  }

  private void openNode(Attributes attributes) {
    String id = required(attributes, "id").text();
    table.vertex(id);
    nodes.push(id);
  }

  private void openEdge(Attributes attributes) {
    Field source = required(attributes, "source");
    Field target = required(attributes, "target");
    boolean directed = isDirected(attributes.getValue("directed"));
    links.add(new Link(source, target, directed, new HashMap<>()));
  }

  private void openData(Attributes attributes) {
    String key = required(attributes, "key").text();
    keyName = keyNames.getOrDefault(key, key);
    depthInData = 1;
  }

  private void closeData(Field content) {
    if (elements.element().equals("edge")) {
      links.get(links.size() - 1).values().put(keyName, content);
    } else if (elements.element().equals("node") && keyName.matches("(?i)label|name")) {
      table.label(nodes.element(), content.text());
    }
  }

  private boolean isDirected(@Nullable String stated) {
    if (stated == null) {
      return graphsDirected.isEmpty() || graphsDirected.element();
    }
    return switch (stated.strip()) {
      case "directed", "true", "1" -> true;
      case "undirected", "false", "0" -> false;
      default -> throw document.error(here(stated), "directed or undirected, true or false");
    };
  }

  private void addEdge(Link link) {
    for (Field end : List.of(link.source(), link.target())) {
      if (!table.hasVertex(end.text())) {
        throw document.error(end, "the id of a node at each end of this edge");
      }
    }
    defaults.forEach(link.values()::putIfAbsent);
    table.addEdge(link.source().text(), link.target().text(), link.directed(), link.values());
  }

  private Field required(Attributes attributes, String name) {
    Field value = here(valueOr(attributes.getValue(name), ""));
    if (value.text().isEmpty()) {
      throw document.error(value, "the attribute '" + name + "' in this element");
    }
    return value;
  }

  private static String valueOr(@Nullable String value, String fallback) {
    return value == null ? fallback : value;
  }
}
