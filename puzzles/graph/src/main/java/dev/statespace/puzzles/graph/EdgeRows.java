package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.ColumnNames.EndPair;
import dev.statespace.puzzles.graph.ListedEdge.Travel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a table that has an edge in each row. */
final class EdgeRows {
  /** From 1985 to 2033, as in the third column of a temporal network. */
  private static final Pattern UNIX_TIME = Pattern.compile("(?:[5-9]|1\\d)\\d{8}(?:\\d{3})?");

  private final GraphDraft draft;
  private final GraphOptions options;
  private final List<List<Snippet>> rows;
  private final String konect;
  private final boolean hasHeader;

  /** A column without a name of its own is called by its number. */
  private final List<String> names = new ArrayList<>();

  private final List<Integer> unnamed = new ArrayList<>();

  /** The header is empty if there is none. */
  EdgeRows(GraphDraft draft, List<Snippet> header, List<List<Snippet>> all, String konect) {
    this.draft = draft;
    this.konect = konect;
    options = draft.options;
    hasHeader = !header.isEmpty();
    List<String> titles = new ArrayList<>(Snippet.texts(header));
    rows = all.stream().filter(row -> !isCopy(row, titles)).toList();
    int width = rows.stream().mapToInt(List::size).max().orElse(0);
    if (Math.max(width, titles.size()) > GraphDraft.MOST_VALUES) {
      throw draft.text.error(0, "expected at most " + GraphDraft.MOST_VALUES + " columns");
    }
    // R and pandas print no title above the numbers of the rows, and indent or quote the others.
    if (hasHeader
        && width == titles.size() + 1
        && hasIndex()
        && draft.text.column(header.get(0).offset()) > 1) {
      titles.add(0, "");
    }
    for (int at = 0; at < (hasHeader ? titles.size() : Math.max(2, width)); at++) {
      Snippet title = new Snippet(hasHeader ? titles.get(at) : "", 0);
      if (title.isEmpty()) {
        unnamed.add(at);
      }
      boolean isUsable = !title.isEmpty() && !(title.isWhole() && title.whole() <= titles.size());
      String name = title.text().replaceAll("[=\\s]++", " ");
      names.add(isUsable && !names.contains(name) ? name : Integer.toString(at + 1));
    }
  }

  void read() {
    if (rows.isEmpty()) {
      return;
    }
    List<Integer> ends = options.find(GraphOptions.ENDS).map(this::given).orElseGet(this::ends);
    Travel travel = isDirected(ends) ? Travel.FORWARD : Travel.UNSTATED;
    Map<String, Integer> columns = valueColumns(ends);
    // KONECT numbers both sides of a bipartite graph from 1.
    boolean hasSides = konect.startsWith("bip");
    for (List<Snippet> row : rows) {
      if (row.size() > names.size()) {
        throw draft.text.error(
            row.get(names.size()), "no more than the header's " + names.size() + " columns");
      }
      Snippet from = cell(row, ends.get(0));
      Snippet to = cell(row, ends.get(1));
      draft.addEdge(
          hasSides ? new Snippet("L" + from.text(), from.offset()) : from,
          hasSides ? new Snippet("R" + to.text(), to.offset()) : to,
          travel,
          name -> columns.containsKey(name) ? cell(row, columns.get(name)) : null);
    }
  }

  /** Declares the other columns. Without a header, the only other one is the weight. */
  private Map<String, Integer> valueColumns(List<Integer> ends) {
    Map<String, Integer> columns = new LinkedHashMap<>();
    for (int step = 1; step <= names.size(); step++) {
      int at = (ends.get(1) + step) % names.size(); // what follows the ends is offered first
      boolean isWeight = (konect.isEmpty() ? names.size() == 3 : at == 2) && isMeasure(at);
      String name = isWeight && !hasHeader ? "weight" : names.get(at);
      if (!ends.contains(at) && !(hasHeader && at == 0 && unnamed.contains(at))) {
        columns.put(name, at);
        draft.valueNamesByColumn.put(Integer.toString(at + 1), name);
      }
    }
    draft.valueNames.addAll(columns.keySet());
    return columns;
  }

  private boolean isMeasure(int column) {
    if (!konect.isEmpty() && !konect.endsWith("posweighted")) {
      // KONECT's other kinds have a count of parallel edges here, or a sign or a rating.
      return cells(column).allMatch(cell -> cell.text().equals("1"));
    }
    return cells(column).anyMatch(Snippet::isQuantity)
        && !cells(column).allMatch(cell -> cell.matches(UNIX_TIME));
  }

  private List<Integer> given(String ends) {
    List<Integer> columns = Stream.of(ends.split(",", -1)).map(this::column).toList();
    if (columns.size() == 2 && !columns.contains(-1) && !columns.get(0).equals(columns.get(1))) {
      return columns;
    }
    return ask("ends=" + ends + " does not name two of the columns", List.of(0, 1));
  }

  /** The column with a name or a number; -1 if there is none. */
  private int column(String name) {
    Snippet word = new Snippet(name.strip(), 0);
    return IntStream.range(0, names.size())
        .filter(at -> names.get(at).equalsIgnoreCase(word.text()))
        .findFirst()
        .orElse(word.isWhole() && word.whole() <= names.size() ? (int) word.whole() - 1 : -1);
  }

  private List<Integer> ends() {
    if (!hasHeader) {
      boolean restAreNumbers =
          IntStream.range(2, names.size()).allMatch(at -> cells(at).anyMatch(Snippet::isQuantity));
      boolean mayHaveIndex =
          names.size() > 3 && konect.isEmpty() && cells(0).allMatch(Snippet::isNumber);
      boolean mayLackEnd =
          cells(0).noneMatch(Snippet::isQuantity) && cells(1).allMatch(Snippet::isQuantity);
      return restAreNumbers && !mayHaveIndex && !mayLackEnd ? List.of(0, 1) : ask(List.of());
    }
    for (EndPair pair : ColumnNames.ENDS) {
      List<Integer> first = TableHeader.columns(names, pair.first());
      List<Integer> second = TableHeader.columns(names, pair.second());
      if (!first.isEmpty() && !second.isEmpty()) {
        List<Integer> ends = List.of(first.get(0), second.get(0));
        return first.size() + second.size() == 2 ? ends : ask(ends);
      }
    }
    return remaining();
  }

  /** The columns that hold neither a weight nor an index. */
  private List<Integer> remaining() {
    int weight = options.weightName().map(this::column).orElse(-1);
    List<Integer> others =
        IntStream.range(0, names.size())
            .filter(at -> at != weight && !unnamed.contains(at))
            .filter(
                at ->
                    !ColumnNames.isWeight(names.get(at))
                        && !ColumnNames.isBookkeeping(names.get(at)))
            .boxed()
            .toList();
    boolean areFirst = others.equals(List.of(0, 1));
    return others.size() == 2 && (areFirst || overlap(others.get(0), others.get(1)))
        ? others
        : ask(others);
  }

  private List<Integer> ask(List<Integer> likely) {
    List<Integer> columns =
        likely.size() < 2
            ? IntStream.range(names.size() > 3 && hasIndex() ? 1 : 0, names.size()).boxed().toList()
            : likely;
    List<Integer> words =
        columns.stream().filter(at -> cells(at).noneMatch(Snippet::isQuantity)).toList();
    List<Integer> offered = words.size() < 2 ? columns : words;
    Optional<List<Integer>> linked =
        IntStream.range(1, Math.min(offered.size(), PlainRows.MOST_TITLES))
            .mapToObj(at -> offered.subList(at - 1, at + 1))
            .filter(pair -> overlap(pair.get(0), pair.get(1)))
            .findFirst();
    return ask(
        "the file does not say which columns hold an edge's ends",
        linked.orElse(offered.subList(0, 2)));
  }

  private List<Integer> ask(String doubt, List<Integer> ends) {
    String value =
        ends.stream()
            .map(at -> names.get(at).contains(",") ? Integer.toString(at + 1) : names.get(at))
            .collect(Collectors.joining(","));
    options.ask(
        draft.text.error(rows.get(0).get(0).offset(), doubt), GraphOptions.ENDS, List.of(value));
    return ends;
  }

  private boolean isDirected(List<Integer> ends) {
    List<String> both = ends.stream().map(names::get).toList();
    return TableHeader.namesEnds(both.stream().map(name -> new Snippet(name, 0)).toList());
  }

  /** Whether two columns have a value in common, as the ends of any path's edges do. */
  private boolean overlap(int first, int second) {
    Set<String> values = cells(first).map(Snippet::text).collect(Collectors.toSet());
    return cells(second).map(Snippet::text).anyMatch(values::contains);
  }

  /** Whether the first column numbers the rows. */
  private boolean hasIndex() {
    int first = rows.get(0).get(0).text().equals("0") ? 0 : 1;
    return IntStream.range(0, rows.size())
        .allMatch(at -> rows.get(at).get(0).text().equals(Integer.toString(first + at)));
  }

  private Stream<Snippet> cells(int column) {
    return rows.stream().map(row -> cell(row, column));
  }

  private static Snippet cell(List<Snippet> row, int column) {
    return column < row.size() ? row.get(column) : new Snippet("", row.get(row.size() - 1).end());
  }

  /** Joining files repeats their header. */
  private static boolean isCopy(List<Snippet> row, List<String> header) {
    return row.size() == header.size()
        && row.get(0).text().equals(header.get(0))
        && Snippet.texts(row).equals(header);
  }
}
