package dev.statespace.puzzles.graph;

import dev.statespace.OnGraph.Point;
import dev.statespace.text.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A file beside the graph that gives each vertex one number or two. A row that names no vertex is
 * ignored, which is safe because every vertex must have a row.
 */
final class VertexFile {
  private static final String NUMBER =
      "([-+]?+(?:[\\d.]++(?:[eE][-+]?\\d++)?+|(?i:inf(?:inity)?)))";

  /** {@code h(mill) = 6}, {@code mill (0, 0)} or an entry of a dictionary. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "(?m)(?:^|[{,])\\h*+(?:h\\()?+['\"]?+([^\\n:=,{}()\"]{1,200}?)['\"]?\\)?\\h*+"
              + "(?:[:=]\\h*+[(\\[]?|\\()\\h*+~(?:[,\\h]++~(?!\\h*+[:=]))?".replace("~", NUMBER));

  private static final Pattern ESTIMATE = Pattern.compile("h|hn|hvalue|(?:estimat|heuristic).*");

  private final PlainRows file;
  private final VertexNames vertices;
  private final Map<Integer, List<Snippet>> values = new HashMap<>();
  private final NumberStyle style;
  private List<String> titles = List.of("x", "y");

  private VertexFile(
      String name, VertexNames vertices, List<Pattern> columns, GraphOptions options) {
    file = new PlainRows(new GraphText(Input.of(Path.of(name))));
    this.vertices = vertices;
    Snippet whole = new Snippet(file.data, 0);
    for (Matcher entry = ASSIGNMENT.matcher(file.data); entry.find(); ) {
      List<Snippet> numbers = new ArrayList<>(List.of(whole.group(entry, 2)));
      if (entry.group(3) != null) {
        numbers.add(whole.group(entry, 3));
      }
      add(whole.group(entry, 1), numbers, columns.size());
    }
    if (values.isEmpty()) {
      readTable(
          BracketedRows.of(file.data).map(BracketedRows::rows).orElseGet(file::cells), columns);
    }
    List<Snippet> all = values.values().stream().flatMap(List::stream).toList();
    style = new NumberStyle(file.text, all, file.separator, options);
  }

  /** Each vertex's estimate. A goal needs none. */
  static double[] estimates(
      String name, VertexNames vertices, List<Integer> goals, GraphOptions options) {
    VertexFile table = new VertexFile(name, vertices, List.of(ESTIMATE), options);
    Optional<Double> unlisted = options.find(GraphOptions.UNLISTED);
    double[] estimates = new double[vertices.count()];
    for (int vertex = 0; vertex < estimates.length; vertex++) {
      List<Snippet> row = table.values.get(vertex);
      if (row != null) {
        estimates[vertex] = table.style.read(row.get(0));
        if (!ArcList.isWeight(estimates[vertex])) {
          throw table.file.text.error(
              row.get(0), table.style.expected("an estimate from 0 to 1e290"));
        }
      } else if (!goals.contains(vertex)) {
        estimates[vertex] = Math.min(ArcList.HEAVIEST, unlisted.orElse(0.0));
        if (unlisted.isEmpty() && !options.isAskedFor(GraphOptions.UNLISTED)) {
          options.ask(
              table.file.text.error(0, "found no estimate for " + table.name(vertex)),
              GraphOptions.UNLISTED,
              List.of("0"));
        }
      }
    }
    return estimates;
  }

  /** Each vertex's place. */
  static List<Point> coordinates(String name, VertexNames vertices, GraphOptions options) {
    VertexFile table =
        new VertexFile(name, vertices, List.of(VertexPlaces.X, VertexPlaces.Y), options);
    VertexPlaces places = new VertexPlaces();
    for (int vertex = 0; vertex < vertices.count(); vertex++) {
      List<Snippet> row = table.values.get(vertex);
      if (row == null) {
        throw table.file.text.error(
            0,
            "expected every vertex's place, as in 'Mill 3 4', but it lacks " + table.name(vertex));
      }
      for (int axis = 0; axis < 2; axis++) {
        double value = table.style.read(row.get(axis));
        if (!(Math.abs(value) <= VertexPlaces.FARTHEST)) {
          throw table.file.text.error(row.get(axis), table.style.expected("a coordinate"));
        }
        places.offer(vertex, table.titles.get(axis), value);
      }
    }
    return places.all(vertices.count());
  }

  private void readTable(List<List<Snippet>> cells, List<Pattern> columns) {
    List<List<Snippet>> rows = PlainRows.withoutEmptyColumns(cells);
    for (int top = 0; top < Math.min(rows.size(), PlainRows.MOST_TITLES); top++) {
      List<String> names = Snippet.texts(rows.get(top));
      List<Integer> found =
          columns.stream().flatMap(title -> TableHeader.columns(names, title).stream()).toList();
      boolean isHeader =
          names.size() > found.size() && rows.get(top).stream().noneMatch(Snippet::isNumber);
      if (isHeader
          && found.size() == columns.size()
          && columns.stream().noneMatch(title -> TableHeader.columns(names, title).isEmpty())) {
        titles = found.stream().map(names::get).map(ColumnNames::plain).toList();
        readColumns(rows.subList(top + 1, rows.size()), names, found);
        return;
      }
    }
    boolean isDimacs = file.lines.stream().anyMatch(line -> line.text().startsWith("p aux"));
    for (List<Snippet> whole : rows) {
      List<Snippet> row =
          isDimacs && !whole.isEmpty() && whole.get(0).text().equals("v")
              ? whole.subList(1, whole.size())
              : whole;
      // A name may hold blanks, and even end in a number.
      int split = Math.max(1, row.size() - columns.size());
      if (row.size() > 1) {
        split = find(Snippet.join(row.subList(0, split))) >= 0 ? split : 1;
        add(Snippet.join(row.subList(0, split)), row.subList(split, row.size()), columns.size());
      }
    }
  }

  /**
   * The names are in the column that holds the most vertices; in a tie, not in an unnamed index.
   */
  private void readColumns(List<List<Snippet>> rows, List<String> names, List<Integer> found) {
    int best = 0;
    long most = -1;
    for (int column :
        IntStream.range(0, names.size()).filter(at -> !found.contains(at)).toArray()) {
      long known =
          rows.stream()
              .filter(row -> column < row.size())
              .map(row -> find(row.get(column)))
              .filter(vertex -> vertex >= 0)
              .distinct()
              .count();
      if (known > most || (known == most && names.get(best).isEmpty())) {
        best = column;
        most = known;
      }
    }
    for (List<Snippet> row : rows) {
      if (best < row.size()) {
        add(
            row.get(best),
            found.stream().filter(at -> at < row.size()).map(row::get).toList(),
            found.size());
      }
    }
  }

  /** Words may follow the numbers, as a vertex's neighbours do. One more number may not. */
  private void add(Snippet name, List<Snippet> rest, int count) {
    int vertex = find(name);
    if (vertex < 0) {
      return;
    }
    if (rest.size() < count || (rest.size() > count && rest.get(count).isQuantity())) {
      String expected =
          count == 1
              ? "one estimate, or a header that calls its column 'estimate'"
              : "two coordinates, or a header with 'x' and 'y'";
      throw file.text.error(name.offset(), "expected " + expected + ", for " + name.quoted());
    }
    if (values.put(vertex, rest.subList(0, count)) != null) {
      throw file.text.error(name, "each vertex only once");
    }
  }

  private int find(Snippet name) {
    return vertices.findByIdOrLabel(name.text());
  }

  private String name(int vertex) {
    return Snippet.quote(vertices.name(vertex));
  }
}
