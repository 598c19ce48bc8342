package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.GraphOptions.ZeroCell;
import dev.statespace.puzzles.graph.ListedEdge.Travel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A square of weights, from the row to the column, with names above it, before it, both or neither.
 *
 * @param above the names of the columns, if they have any
 * @param before the names of the rows, if they have any
 * @param body the rows without their names
 */
record MatrixRows(List<Snippet> above, List<Snippet> before, List<List<Snippet>> body) {
  private static final Pattern NO_EDGE =
      Pattern.compile("(?i)|[-–—x∞]|inf(?:inity)?|n/?a|nan|none|null|-1(?:\\.0++)?");
  private static final Pattern ZERO = Pattern.compile("0++(?:[.,]0*+)?(?:e[-+]0++)?");

  /** Empty if the rows make no square. A line above them may give its size. */
  static Optional<MatrixRows> of(List<List<Snippet>> all) {
    List<Snippet> top = all.get(0);
    String size = Integer.toString(all.size() - 1);
    boolean isSize =
        top.size() < Math.min(3, all.size() - 1)
            && Set.copyOf(Snippet.texts(top)).equals(Set.of(size));
    List<List<Snippet>> rows = isSize ? all.subList(1, all.size()) : all;
    List<Snippet> first = rows.get(0);
    int width = rows.stream().mapToInt(List::size).max().orElse(0);
    if (Math.abs(rows.size() - width) > 1 || rows.stream().anyMatch(List::isEmpty)) {
      return Optional.empty();
    }
    boolean hasHeader = rows.size() >= Math.max(2, width) && namesColumns(rows, width);
    List<List<Snippet>> lower = hasHeader ? rows.subList(1, rows.size()) : rows;
    if (width <= lower.size()) {
      return Optional.of(new MatrixRows(hasHeader ? first : List.of(), List.of(), lower))
          .filter(matrix -> !hasHeader || first.size() == lower.size());
    }
    List<Snippet> before = lower.stream().map(row -> row.get(0)).toList();
    List<Snippet> above =
        hasHeader
            ? first.subList(Math.max(0, first.size() - lower.size()), first.size())
            : List.of();
    boolean isSquare =
        hasHeader ? above.size() == lower.size() : !before.stream().allMatch(MatrixRows::isEntry);
    return Optional.of(
            new MatrixRows(
                above, before, lower.stream().map(row -> row.subList(1, row.size())).toList()))
        .filter(matrix -> isSquare && width == lower.size() + 1);
  }

  /**
   * Words are names. So are numbers, beside a corner that is absent, or empty unlike the diagonal.
   */
  private static boolean namesColumns(List<List<Snippet>> rows, int width) {
    List<Snippet> first = rows.get(0);
    if (!first.stream().allMatch(MatrixRows::isEntry)) {
      return true;
    }
    boolean othersAreFull = rows.stream().skip(1).allMatch(row -> row.size() == width);
    boolean lacksCorner = first.size() == width - 1 || first.get(0).isEmpty();
    return othersAreFull
        && (rows.size() > width || lacksCorner)
        && first.stream().skip(1).noneMatch(Snippet::isEmpty);
  }

  /** Whether every cell is a weight or the mark of no edge, and the names agree. */
  boolean fits() {
    return body.size() > 1
        && body.stream().flatMap(List::stream).allMatch(MatrixRows::isEntry)
        && namesAgree()
        && (hasEmptyDiagonal()
            || isNamed()
            || (body.size() > 2 && body.stream().allMatch(row -> row.size() == body.size())));
  }

  /** Whether it could be no list of edges. */
  boolean isEvident() {
    // Rows that begin with the names of the columns are a matrix, even a damaged one.
    boolean isTitled =
        body.size() > 2
            && Snippet.texts(before).stream()
                    .filter(Set.copyOf(Snippet.texts(above))::contains)
                    .distinct()
                    .count()
                > 2;
    return (isTitled && !above.get(0).isNumber())
        || (fits() && (isNamed() || (body.size() > 3 && hasEmptyDiagonal())));
  }

  void read(GraphDraft draft) {
    if (!namesAgree()) {
      throw draft.text.error(Snippet.join(above), "the same names for the columns as for the rows");
    }
    int size = body.size();
    List<Snippet> numbers =
        IntStream.range(0, size).mapToObj(at -> new Snippet(Integer.toString(at), 0)).toList();
    List<Snippet> columns = !above.isEmpty() ? above : before.isEmpty() ? numbers : before;
    List<Snippet> rows = before.isEmpty() ? columns : before;
    refuseNamesAsWeights(draft.text);
    for (Snippet name : columns) {
      if (draft.vertices.count() != draft.vertices.add(name)) {
        throw draft.text.error(name, "each name only once");
      }
    }
    boolean zeroIsFree = isZeroFree(draft, rows, columns);
    for (int row = 0; row < size; row++) {
      if (body.get(row).size() < size && draft.separator == ' ') {
        throw draft.text.error(rows.get(row).offset(), "expected " + size + " weights in each row");
      }
      for (int at = 0; at < body.get(row).size(); at++) {
        Snippet cell = cell(row, at);
        boolean isLoop = rows.get(row).text().equals(columns.get(at).text());
        if (!cell.matches(NO_EDGE) && !(cell.matches(ZERO) && (isLoop || !zeroIsFree))) {
          draft.addNeighbours(rows.get(row), List.of(columns.get(at), cell), true, Travel.FORWARD);
        }
      }
    }
  }

  /** A 0 is no edge, unless cells off the diagonal have a mark for that. A gap may be a slip. */
  private boolean isZeroFree(GraphDraft draft, List<Snippet> rows, List<Snippet> columns) {
    List<Snippet> cells = new ArrayList<>();
    for (int row = 0; row < body.size(); row++) {
      for (int at = 0; at < Math.min(body.size(), body.get(row).size() + 2); at++) {
        if (!rows.get(row).text().equals(columns.get(at).text())) {
          cells.add(cell(row, at));
        }
      }
    }
    Optional<ZeroCell> given = draft.options.find(GraphOptions.ZERO);
    boolean hasMarks = cells.stream().anyMatch(cell -> !cell.isEmpty() && cell.matches(NO_EDGE));
    Optional<Snippet> zero = cells.stream().filter(cell -> cell.matches(ZERO)).findFirst();
    if (given.isEmpty()
        && !hasMarks
        && zero.isPresent()
        && cells.stream().anyMatch(Snippet::isEmpty)) {
      draft.options.ask(
          draft.text.error(zero.get().offset(), "beside empty cells, 0 may be a free edge or none"),
          GraphOptions.ZERO,
          List.of("none", "free"));
    }
    return given.map(ZeroCell.FREE::equals).orElse(hasMarks);
  }

  /** Beside an empty corner, 1, 2, 3 along the top and down the side may be names or weights. */
  private void refuseNamesAsWeights(GraphText text) {
    Snippet corner = cell(0, 0);
    if (above.isEmpty()
        && before.isEmpty()
        && body.size() > 2
        && corner.matches(NO_EDGE)
        && IntStream.range(1, body.size())
            .allMatch(
                at ->
                    cell(0, at).isWhole()
                        && cell(0, at).whole() == cell(0, 1).whole() + at - 1
                        && cell(0, at).text().equals(cell(at, 0).text()))) {
      throw text.error(
          corner, "a word in this corner if the first row has names, or 0 if it has weights");
    }
  }

  private boolean isNamed() {
    boolean hasWords = !(above.isEmpty() ? before : above).stream().allMatch(Snippet::isNumber);
    if (above.isEmpty() || before.isEmpty()) {
      return hasWords && hasEmptyDiagonal();
    }
    return hasWords || hasEmptyDiagonal();
  }

  private boolean namesAgree() {
    return above.isEmpty()
        || before.isEmpty()
        || Set.copyOf(Snippet.texts(above)).equals(Set.copyOf(Snippet.texts(before)));
  }

  boolean hasEmptyDiagonal() {
    return IntStream.range(0, body.size())
        .mapToObj(at -> cell(at, at))
        .allMatch(cell -> cell.matches(NO_EDGE) || cell.matches(ZERO));
  }

  private Snippet cell(int row, int column) {
    return column < body.get(row).size() ? body.get(row).get(column) : new Snippet("", 0);
  }

  private static boolean isEntry(Snippet cell) {
    return cell.isQuantity() || cell.matches(NO_EDGE);
  }
}
