package dev.statespace.puzzles.graph;

import dev.statespace.text.Input;
import dev.statespace.text.Line;
import dev.statespace.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Reads DIMACS: {@code p sp VERTICES ARCS}, then a line {@code a TAIL HEAD WEIGHT} for each arc or
 * {@code e A B [WEIGHT]} for each undirected edge. {@code n VERTEX s} marks a start and {@code n
 * VERTEX t} a goal. Each {@code p} line begins another graph. The PACE challenges name their own
 * problems, as in {@code p tw}, and leave out the {@code e}.
 *
 * <p>JGraphT's importer does not serve here: it passes over a damaged line or weight in silence.
 */
final class DimacsReader {
  private static final Pattern HEADER =
      Pattern.compile("(?i)\\s*p\\s+(?:(?:sp|edges?|col)(?:\\s.*)?|[a-z]+\\s+\\d+\\s+\\d+)");
  private static final Pattern ARC = Pattern.compile("(?i)\\s*a\\s+\\d+\\s+\\d+\\s+\\S+");
  private static final List<String> PACE = List.of("tw", "td", "tdp", "cep", "tww", "ds");
  private static final int MOST_TITLE_LINES = 10;

  private final Input input;
  private final GraphOptions options;
  private final boolean arcsAreDirected;
  private final boolean edgesAreDirected;

  /** What is left of the allowance of isolated vertices, which all the graphs of a file share. */
  private long isolatedLeft = VertexNames.MOST_ISOLATED;

  private DimacsReader(Input input, GraphOptions options) {
    this.input = input;
    this.options = options;
    arcsAreDirected = options.isDirected(true);
    edgesAreDirected = options.isDirected(false);
  }

  /** Moves to the header, or to an arc that lacks one, and says whether there is either. */
  static boolean recognises(Input input) {
    for (int titles = 0; titles <= MOST_TITLE_LINES && skipComments(input); titles++) {
      String line = input.peekLine().orElseThrow().text();
      if (HEADER.matcher(line).matches()) {
        return true;
      }
      // In a matrix or an adjacency list, only one row can be about a vertex called "a".
      if (ARC.matcher(line).matches() && onlyArcsFollow(input.copy())) {
        return true;
      }
      input.nextLine("a title");
    }
    return false;
  }

  static List<LoadedGraph> read(Input input, GraphOptions options) {
    options.refuseColumns(input.name(), "DIMACS");
    DimacsReader reader = new DimacsReader(input, options);
    List<LoadedGraph> graphs = new ArrayList<>();
    for (boolean more = recognises(input); more; more = skipComments(input)) {
      graphs.add(reader.readGraph());
    }
    return graphs;
  }

  private LoadedGraph readGraph() {
    Line headerLine = input.nextLine("the header");
    List<Token> header = headerLine.tokens();
    if (header.size() != 4 || !header.get(0).text().equalsIgnoreCase("p")) {
      throw headerLine.error("the header 'p sp VERTICES ARCS'");
    }
    String kind = header.get(1).text().toLowerCase(Locale.ROOT);
    boolean isPace = PACE.contains(kind);
    checkKind(header.get(1), kind);
    int vertices = header.get(2).toInt("the number of vertices", 1, Integer.MAX_VALUE);
    long claimed = header.get(3).toLong("the number of arcs", 0, Integer.MAX_VALUE);
    ArcList arcs = new ArcList();
    Set<Integer> starts = new TreeSet<>();
    Set<Integer> goals = new TreeSet<>();
    long found = 0;
    for (; skipComments(input) && !nextWord(input).equalsIgnoreCase("p"); ) {
      Line line = input.nextLine("an arc");
      List<Token> words = line.tokens();
      if (words.get(0).text().equalsIgnoreCase("n")) {
        readVertex(line, vertices, starts, goals);
        continue;
      }
      found++;
      if (isPace) {
        readPair(line, words, vertices, arcs);
      } else {
        readArc(line, words, vertices, arcs);
      }
    }
    // Colouring files often count each undirected edge from both ends.
    if (found != claimed && (isPace || kind.equals("sp") || 2 * found != claimed)) {
      throw header.get(3).error(claimed + " arcs, as this header says", found + " in the file");
    }
    long most = 2 * found + isolatedLeft;
    if (vertices > most) {
      throw header.get(2).error("at most " + most + " vertices in a graph of " + found + " arcs");
    }
    isolatedLeft -= Math.max(0, vertices - 2 * found);
    return new LoadedGraph(
        new VertexNames.FromOne(vertices),
        arcs,
        List.of(),
        List.copyOf(starts),
        goals.isEmpty() ? Optional.empty() : Optional.of(List.copyOf(goals)));
  }

  private void checkKind(Token word, String kind) {
    if (kind.equals("max") && options.find(GraphOptions.WEIGHT).isEmpty()) {
      options.ask(
          word.error("'sp'", "a flow problem, whose numbers are capacities"),
          GraphOptions.WEIGHT,
          List.of("none", "weight"));
    } else if (!PACE.contains(kind)
        && !List.of("sp", "max", "edge", "edges", "col").contains(kind)) {
      throw word.error("'sp' or 'edge' as the kind of problem");
    }
  }

  /** A vertex's own number, such as its weight in a colouring, plays no part in a path. */
  private static void readVertex(Line line, int vertices, Set<Integer> starts, Set<Integer> goals) {
    List<Token> words = line.tokens();
    if (words.size() < 2) {
      throw line.error("'n VERTEX s', 'n VERTEX t' or 'n VERTEX VALUE'");
    }
    int vertex = words.get(1).toInt("a vertex", 1, vertices) - 1;
    if (words.size() == 2 || words.get(2).text().equalsIgnoreCase("s")) {
      starts.add(vertex);
    } else if (words.get(2).text().equalsIgnoreCase("t")) {
      goals.add(vertex);
    }
  }

  private void readPair(Line line, List<Token> words, int vertices, ArcList arcs) {
    if (words.size() != 2) {
      throw line.error("an edge 'A B'");
    }
    int tail = words.get(0).toInt("a vertex", 1, vertices);
    int head = words.get(1).toInt("a vertex", 1, vertices);
    arcs.add(tail - 1, head - 1, 1, edgesAreDirected);
  }

  private void readArc(Line line, List<Token> words, int vertices, ArcList arcs) {
    boolean isArc = words.get(0).text().equalsIgnoreCase("a");
    boolean isEdge = words.get(0).text().equalsIgnoreCase("e");
    if (!(isArc || isEdge) || words.size() < (isArc ? 4 : 3)) {
      throw line.error("an arc 'a TAIL HEAD WEIGHT'");
    }
    if (words.size() > 4) {
      throw words.get(4).error("the end of the line");
    }
    int tail = words.get(1).toInt("a vertex", 1, vertices);
    int head = words.get(2).toInt("a vertex", 1, vertices);
    double weight = words.size() < 4 ? 1 : ArcList.weightOf(words.get(3), options);
    arcs.add(tail - 1, head - 1, weight, isArc ? arcsAreDirected : edgesAreDirected);
  }

  private static boolean onlyArcsFollow(Input input) {
    input.nextLine("an arc");
    return !skipComments(input) || nextWord(input).matches("[aApP]");
  }

  /** Passes over comments, and says whether anything follows them. */
  private static boolean skipComments(Input input) {
    while (input.hasNext() && "cC%#".indexOf(nextWord(input).charAt(0)) >= 0) {
      input.nextLine("a comment");
    }
    return input.hasNext();
  }

  private static String nextWord(Input input) {
    return input.peekToken().orElseThrow().text();
  }
}
