package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.ListedEdge.Travel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one graph by Graphviz's grammar, with a method for each rule, and builds the edges that
 * Graphviz builds.
 *
 * <p>JGraphT's importer does not serve here: it drops the known vertices in {@code a -> {b c}}.
 */
final class DotReader {
  /** The graph or a subgraph. A named subgraph can be opened again, and then grows. */
  private static final class DotScope {
    final @Nullable DotScope parent;
    final Set<String> vertices = new LinkedHashSet<>();
    final Map<String, DotScope> subgraphs = new HashMap<>();
    final Map<String, Snippet> nodeDefaults = new HashMap<>();
    final Map<String, Snippet> edgeDefaults = new HashMap<>();

    DotScope(@Nullable DotScope parent) {
      this.parent = parent;
    }
  }

  private static final String GAP = "(?:\\s++|/\\*(?s:.{0,2000}?)\\*/|(?://|#).*+)";
  private static final Pattern COMMENT = Pattern.compile("\\h++|\\s++|(?://|#|```).*+|/\\*");
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)(?:strict~{1,9}+)?(?:di)?graph\\b~{0,9}+(?:\"[^\"]*+\"|<[^>]*+>|[^\\s{,;=]*+)~{0,9}+\\{"
              .replace("~", GAP));

  /** Graphviz's attributes that hold numbers and only say how an edge is drawn. */
  private static final Pattern DRAWING =
      Pattern.compile(
          "(?:label)?font.*|.*(?:color|colorscheme|port|tooltip|URL|href|lp)|penwidth|arrowsize|minlen|pos|style"
              + "|label(?:angle|distance)|constraint|layer|l(?:head|tail)|same(?:head|tail)|_.*");

  private static final int MOST_TITLE_LINES = 5;
  private static final int DEEPEST = 100;

  /** {@code {a b} -> {c d}} multiplies, so a small file must not be able to fill the heap. */
  private static final long SPARE_WORK = 1_000_000;

  private static final long WORK_PER_CHARACTER = 8;

  private final GraphText document;
  private final DotLexer lexer;
  private final GraphDraft draft;
  private final boolean strict;
  private final boolean directed;

  /** The values of the edges that can be named again: by their key, or in a strict graph. */
  private final Map<List<String>, Map<String, Snippet>> namedEdges = new HashMap<>();

  private long work;
  private int depth;

  /** Where the latest statement begins. */
  private int offset;

  private DotReader(GraphText document, DotLexer lexer, GraphOptions options, long workBefore) {
    this.document = document;
    this.lexer = lexer;
    work = workBefore;
    draft = new GraphDraft(document, options, GraphDraft.NO_TABLE);
    strict = lexer.accept("strict");
    directed = lexer.accept("digraph");
    if (!directed && !lexer.accept("graph")) {
      throw lexer.error("another graph or the end of the input");
    }
  }

  /** Where the first graph begins, below any comments and titles; empty if the text is not DOT. */
  static OptionalInt start(GraphText document) {
    String text = document.text();
    Matcher comment = COMMENT.matcher(text);
    int titles = 0;
    for (int at = 0; at < text.length() && titles <= MOST_TITLE_LINES; ) {
      if (comment.region(at, text.length()).lookingAt()) {
        at = comment.group().equals("/*") ? after(text, "*/", comment.end()) : comment.end();
      } else if (HEADER.matcher(text).region(at, text.length()).lookingAt()) {
        return OptionalInt.of(at);
      } else {
        titles++;
        at = after(text, "\n", at);
      }
    }
    return OptionalInt.empty();
  }

  static List<GraphDraft> read(GraphText document, int start, GraphOptions options) {
    DotLexer lexer = new DotLexer(document, start);
    List<GraphDraft> graphs = new ArrayList<>();
    for (long work = 0; !lexer.atEnd(); ) {
      DotReader reader = new DotReader(document, lexer, options, work);
      graphs.add(reader.graph());
      work = reader.work;
    }
    return graphs;
  }

  private GraphDraft graph() {
    if (lexer.atId()) {
      lexer.id("the graph's name");
    }
    body(new DotScope(null));
    while (lexer.at(";")) {
      lexer.expect(";");
    }
    return draft;
  }

  private void body(DotScope scope) {
    if (++depth > DEEPEST) {
      throw document.error(lexer.offset(), "subgraphs are nested more than " + DEEPEST + " deep");
    }
    lexer.expect("{");
    while (!lexer.accept("}")) {
      if (!lexer.accept(";")) {
        statement(scope);
      }
    }
    depth--;
  }

  private void statement(DotScope scope) {
    offset = lexer.offset();
    if (lexer.accept("edge")) {
      scope.edgeDefaults.putAll(defaults());
    } else if (lexer.accept("node")) {
      scope.nodeDefaults.putAll(defaults());
    } else if (lexer.accept("graph")) {
      defaults();
    } else if (atSubgraph()) {
      edges(scope, subgraph(scope));
    } else {
      Snippet first = lexer.id("'}' or a statement");
      if (lexer.accept("=")) {
        lexer.id("a value after '='");
        return;
      }
      List<String> vertices = vertexList(scope, first);
      if (lexer.at("[")) {
        Map<String, Snippet> values = attributes();
        spend((long) vertices.size() * values.size());
        for (String vertex : vertices) {
          describe(draft.vertices.find(vertex), values);
        }
      } else {
        edges(scope, vertices);
      }
    }
  }

  /** The rest of a statement, after its first vertices. */
  private void edges(DotScope scope, Collection<String> first) {
    List<Collection<String>> chain = new ArrayList<>(List.of(first));
    while (lexer.accept(directed ? "->" : "--")) {
      chain.add(atSubgraph() ? subgraph(scope) : vertexList(scope, lexer.id("a vertex")));
    }
    if (lexer.at(directed ? "--" : "->")) {
      throw document.error(
          new Snippet(directed ? "--" : "->", lexer.offset()),
          directed ? "'->' in a digraph" : "'--' in an undirected graph");
    }
    Map<String, Snippet> stated = attributes();
    Snippet key = stated.remove("key");
    for (int link = 1; link < chain.size(); link++) {
      spend(chain.get(link - 1).size());
      for (String tail : chain.get(link - 1)) {
        for (String head : chain.get(link)) {
          addEdge(scope, tail, head, key, stated);
        }
      }
    }
  }

  private boolean atSubgraph() {
    return lexer.at("{") || lexer.at("subgraph");
  }

  private Set<String> subgraph(DotScope parent) {
    DotScope scope =
        lexer.accept("subgraph") && lexer.atId()
            ? parent.subgraphs.computeIfAbsent(
                lexer.id("a name").text(), name -> new DotScope(parent))
            : new DotScope(parent);
    body(scope);
    return scope.vertices;
  }

  private List<String> vertexList(DotScope scope, Snippet first) {
    List<String> vertices = new ArrayList<>(List.of(vertex(scope, first)));
    while (lexer.accept(",")) {
      vertices.add(vertex(scope, lexer.id("a vertex after ','")));
    }
    return vertices;
  }

  private String vertex(DotScope scope, Snippet id) {
    for (int parts = 0; parts < 2 && lexer.accept(":"); parts++) {
      lexer.id("a port after ':'");
    }
    if (draft.vertices.find(id.text()) < 0) {
      describe(draft.vertices.add(id), inherited(scope, around -> around.nodeDefaults));
    }
    for (DotScope around = scope; around.parent != null; around = around.parent) {
      spend(around.vertices.add(id.text()) ? 1 : 0);
    }
    return id.text();
  }

  private void describe(int vertex, Map<String, Snippet> values) {
    values.forEach((name, value) -> draft.describe(vertex, name, value.text()));
  }

  private Map<String, Snippet> defaults() {
    if (!lexer.at("[")) {
      throw lexer.error("'[' after this keyword (a vertex of that name needs quotes)");
    }
    return attributes();
  }

  private Map<String, Snippet> attributes() {
    Map<String, Snippet> values = new HashMap<>();
    while (lexer.accept("[")) {
      while (!lexer.accept("]")) {
        Snippet name = lexer.id("an attribute or ']'");
        if (lexer.accept("=")) {
          Snippet value = lexer.id("a value after '='");
          values.put(name.text(), new Snippet(value.text().strip(), value.offset()));
        }
        if (!lexer.accept(",")) {
          lexer.accept(";");
        }
      }
    }
    return values;
  }

  /** Naming an edge again changes its values. A strict graph ignores a second key for one pair. */
  private void addEdge(
      DotScope scope,
      String tail,
      String head,
      @Nullable Snippet key,
      Map<String, Snippet> stated) {
    boolean inOrder = directed || tail.compareTo(head) < 0;
    List<String> ends = inOrder ? List.of(tail, head) : List.of(head, tail);
    List<String> name = key == null ? ends : List.of(ends.get(0), ends.get(1), key.text());
    Map<String, Snippet> values = namedEdges.get(name);
    spend(1 + stated.size());
    if (values == null) {
      if (namedEdges.containsKey(ends)) {
        return;
      }
      values = inherited(scope, around -> around.edgeDefaults);
      Travel travel = directed ? Travel.FORWARD : Travel.UNDIRECTED;
      draft.addEdge(new Snippet(tail, offset), new Snippet(head, offset), travel, values::get);
      if (key != null) {
        namedEdges.put(name, values);
      }
      if (strict) {
        namedEdges.put(ends, values);
      }
    }
    values.putAll(stated);
    values.values().removeIf(Snippet::isEmpty); // as Graphviz unsets a value
    values.keySet().stream()
        .filter(known -> !DRAWING.matcher(known).matches())
        .sorted()
        .forEach(draft.valueNames::add);
  }

  private Map<String, Snippet> inherited(
      DotScope scope, Function<DotScope, Map<String, Snippet>> defaults) {
    Map<String, Snippet> values = new HashMap<>();
    for (DotScope around = scope; around != null; around = around.parent) {
      spend(defaults.apply(around).size());
      defaults.apply(around).forEach(values::putIfAbsent);
    }
    return values;
  }

  private void spend(long amount) {
    work += amount;
    if (work > SPARE_WORK + WORK_PER_CHARACTER * document.text().length()) {
      throw document.error(
          lexer.offset(), "by here the file stands for too many edges and values for its length");
    }
  }

  private static int after(String text, String mark, int from) {
    int found = text.indexOf(mark, from);
    return found < 0 ? text.length() : found + mark.length();
  }
}
