package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.GraphOptions.NameMatch;
import dev.statespace.puzzles.graph.GraphOptions.RowLayout;
import dev.statespace.puzzles.graph.ListedEdge.Travel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a reader has found so far: vertices with ids, and edges with named values. */
final class GraphDraft {
  /** The separator of DOT and GraphML, which define for themselves when two ids are equal. */
  static final char NO_TABLE = 0;

  /** The most columns, or different attributes of edges. */
  static final int MOST_VALUES = 1000;

  final GraphText text;
  final GraphOptions options;
  final char separator;
  final ListedVertices vertices;
  final VertexPlaces places = new VertexPlaces();
  final List<ListedEdge> edges = new ArrayList<>();

  /** The names of the values that edges may have. Others are never looked at. */
  final Set<String> valueNames = new LinkedHashSet<>();

  final Map<String, String> valueNamesByColumn = new HashMap<>();
  final SortedSet<Integer> starts = new TreeSet<>();
  final SortedSet<Integer> goals = new TreeSet<>();
  boolean speaksOfGoals;

  GraphDraft(GraphText text, GraphOptions options, char separator) {
    this.text = text;
    this.options = options;
    this.separator = separator;
    UnaryOperator<String> inTable =
        options.is(GraphOptions.NAMES, NameMatch.LOOSE)
            ? ListedVertices::loosely
            : VertexNames::asNumber;
    vertices = new ListedVertices(separator == NO_TABLE ? UnaryOperator.identity() : inTable);
  }

  /** Adds as many vertices as a file claims, numbered from {@code first}. */
  void addNumbered(Snippet count, int first, int edgeCount) {
    long most = 2L * edgeCount + VertexNames.MOST_ISOLATED;
    if (count.whole() > most) {
      throw text.error(count, "at most " + most + " vertices for " + edgeCount + " edges");
    }
    for (int number = 0; number < count.whole(); number++) {
      vertices.add(new Snippet(Integer.toString(first + number), count.offset()));
    }
  }

  /** Takes an attribute of a vertex: its label, a coordinate, or the mark of an end. */
  void describe(int vertex, String name, String value) {
    String key = name.toLowerCase(Locale.ROOT);
    if (key.equals("label")) {
      vertices.label(vertex, value);
    } else if (key.matches("start|goal") && value.matches("(?i)true|false")) {
      Set<Integer> marked = key.equals("start") ? starts : goals;
      speaksOfGoals |= key.equals("goal");
      if (Boolean.parseBoolean(value)) {
        marked.add(vertex);
      } else {
        marked.remove(vertex);
      }
    } else {
      places.offer(vertex, key, value);
    }
  }

  /** Lets a comment change what the layout says of every edge's direction. */
  void amendTravel(UnaryOperator<Travel> amendment) {
    edges.replaceAll(edge -> edge.with(amendment.apply(edge.travel())));
  }

  void addEdge(
      Snippet from, Snippet to, Travel travel, Function<String, @Nullable Snippet> values) {
    for (Snippet end : List.of(from, to)) {
      if (separator != NO_TABLE && end.isEmpty()) {
        throw text.error(end, "a vertex");
      }
    }
    int tail = vertices.add(from);
    edges.add(new ListedEdge(tail, vertices.add(to), travel, to.offset(), values));
  }

  /** Adds an edge to each of some neighbours. If they are weighted, a weight follows each. */
  void addNeighbours(Snippet from, List<Snippet> words, boolean weighted, Travel travel) {
    if (weighted && words.size() % 2 != 0) {
      throw text.error(Snippet.join(words), "a weight after every neighbour");
    }
    vertices.add(from);
    valueNames.add("weight");
    for (int at = 0; at < words.size(); at += weighted ? 2 : 1) {
      Snippet weight = weighted ? words.get(at + 1) : null;
      addEdge(from, words.get(at), travel, name -> name.equals("weight") ? weight : null);
    }
  }

  /** Adds a vertex for each list, numbered from {@code first}, with the list as its neighbours. */
  void addLists(List<List<Snippet>> lists, int first, boolean weighted, Travel travel) {
    addNumbered(new Snippet(Integer.toString(lists.size()), 0), first, lists.size());
    for (int at = 0; at < lists.size(); at++) {
      addNeighbours(new Snippet(Integer.toString(first + at), 0), lists.get(at), weighted, travel);
      if (vertices.count() > lists.size()) {
        String expected = "neighbours from " + first + " to " + (first + lists.size() - 1);
        throw text.error(Snippet.join(lists.get(at)), expected);
      }
    }
  }

  void askForLayout(Snippet row, List<RowLayout> fitting) {
    options.ask(
        text.error(row.offset(), "the file does not say what its rows are"),
        GraphOptions.LAYOUT,
        fitting.stream().map(RowLayout::word).toList());
  }
}
