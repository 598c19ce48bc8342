package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.GraphOptions.RowLayout;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads a plain file in the layout that the user names, or else in the only one that it fits. */
final class PlainLayouts {
  private static final Pattern DASHED = Pattern.compile("(?U)\\w++[-–]\\w++");
  private static final Pattern DASHED_WITH_WEIGHT =
      Pattern.compile("(?U)\\w++\\h?[-–]\\h?\\w++(?:[\\h,;:=]++\\d[\\d.]*+)?");

  private final PlainRows file;
  private final GraphDraft draft;
  private final Optional<BracketedRows> brackets;
  private final List<List<Snippet>> cells;
  private final GraphComments comments;

  /** The rows below any titles and the header, without empty columns. */
  private final List<List<Snippet>> rows;

  private final List<Snippet> header;

  private PlainLayouts(PlainRows file, GraphDraft draft) {
    this.file = file;
    this.draft = draft;
    brackets = BracketedRows.of(file.data);
    cells = brackets.map(BracketedRows::rows).orElseGet(file::cells);
    comments = new GraphComments(file.notes);
    List<List<Snippet>> table =
        PlainRows.withoutEmptyColumns(cells.stream().filter(row -> !row.isEmpty()).toList());
    if (table.isEmpty()) {
      throw file.text.error(0, "expected a graph with at least one edge, found an empty one");
    }
    OptionalInt top = TableHeader.find(table, file.separator == ' ');
    if (top.isPresent()) {
      table.subList(0, top.getAsInt()).forEach(title -> file.notes.add(Snippet.join(title)));
      rows = table.subList(top.getAsInt() + 1, table.size());
      header = table.get(top.getAsInt());
    } else {
      rows = withoutTitles(table);
      List<Snippet> words = comments.lastAbove(rows.get(0).get(0).offset());
      header =
          words.size() == rows.get(0).size() && TableHeader.namesEnds(words) ? words : List.of();
    }
    file.refuseCommentsThatMayBeRows(rows);
  }

  static GraphDraft read(GraphText text, GraphOptions options) {
    PlainRows file = new PlainRows(text);
    GraphDraft draft = new GraphDraft(text, options, file.separator);
    if (file.lines.isEmpty()) {
      return draft;
    }
    RowLayout layout = options.find(GraphOptions.LAYOUT).orElse(RowLayout.AUTO);
    boolean isOpen = layout == RowLayout.AUTO;
    if ((isOpen || layout == RowLayout.EDGES) && NetworkxReader.fits(file)) {
      NetworkxReader.read(file, draft);
    } else if ((isOpen || layout.word().endsWith("adjacency")) && NeighbourLists.areMarked(file)) {
      NeighbourLists.read(file, layout, draft);
    } else if (isOpen && file.lines.stream().allMatch(line -> line.matches(DASHED))) {
      NeighbourLists.read(file, RowLayout.DASHED, draft);
    } else {
      PlainLayouts layouts = new PlainLayouts(file, draft);
      layouts.read(isOpen ? layouts.settle() : layout);
    }
    draft.amendTravel(new GraphComments(file.notes).travel());
    return draft;
  }

  private void read(RowLayout layout) {
    switch (layout) {
      case AUTO, EDGES -> new EdgeRows(draft, header, rows, comments.konect()).read();
      case COUNTED ->
          CountedRows.of(rows)
              .orElseThrow(() -> file.text.error(0, "expected a first line 'VERTICES EDGES'"))
              .read(draft);
      case MATRIX ->
          matrix()
              .orElseThrow(() -> file.text.error(0, "expected as many rows as columns"))
              .read(draft);
      case METIS -> MetisReader.read(header.isEmpty() ? rows : List.of(header), draft);
      case TGF -> TgfReader.read(file, draft);
      default -> {
        if (brackets.isPresent()) {
          brackets.get().readAsLists(draft, layout == RowLayout.WEIGHTED_ADJACENCY);
        } else {
          NeighbourLists.read(file, layout, draft);
        }
      }
    }
  }

  private RowLayout settle() {
    if (!TableHeader.namesEnds(header) && matrix().filter(MatrixRows::isEvident).isPresent()) {
      return RowLayout.MATRIX;
    }
    if (!header.isEmpty() || comments.announceEdges()) {
      return RowLayout.EDGES;
    }
    List<RowLayout> fitting = fitting();
    // Any rows at all can be lists of neighbours, even damaged ones of another layout.
    boolean isSure =
        fitting.size() == 1
            && (brackets.isPresent() || !fitting.get(0).word().endsWith("adjacency"));
    if (!isSure) {
      fitting.addAll(fitting.isEmpty() ? List.of(RowLayout.EDGES, RowLayout.ADJACENCY) : List.of());
      draft.askForLayout(Snippet.join(rows.get(0)), fitting);
    }
    return fitting.get(0);
  }

  /** The layouts that the rows could have. Those with more to bear them out come first. */
  private List<RowLayout> fitting() {
    boolean hasEnds = draft.options.find(GraphOptions.ENDS).isPresent();
    boolean isEven = all(row -> row.size() == rows.get(0).size() && row.size() > 1);
    Optional<CountedRows> counted = CountedRows.of(rows).filter(CountedRows::mayFit);
    List<RowLayout> fitting = new ArrayList<>();
    if (TgfReader.divider(file).isPresent()) {
      fitting.add(RowLayout.TGF);
    }
    if (file.lines.stream().allMatch(line -> line.matches(DASHED_WITH_WEIGHT))) {
      fitting.add(RowLayout.DASHED);
    }
    if (counted.filter(CountedRows::fitsExactly).isPresent()) {
      fitting.add(RowLayout.COUNTED);
    }
    if (MetisReader.fits(rows)) {
      fitting.add(RowLayout.METIS);
    }
    Optional<MatrixRows> square = matrix().filter(MatrixRows::fits).filter(any -> !hasEnds);
    if (square.filter(MatrixRows::hasEmptyDiagonal).isPresent()) {
      fitting.add(RowLayout.MATRIX);
    }
    if (isEven && brackets.filter(BracketedRows::holdPairs).isEmpty()) {
      fitting.add(RowLayout.EDGES);
    }
    if (counted.isPresent() && (isEven || fitting.isEmpty())) {
      fitting.add(RowLayout.COUNTED);
    }
    square.ifPresent(any -> fitting.add(RowLayout.MATRIX));
    fitting.addAll(hasEnds ? List.of() : lists());
    return new ArrayList<>(new LinkedHashSet<>(fitting));
  }

  /** A list of neighbours has one row for each vertex. Rows that also are edges mean the same. */
  private List<RowLayout> lists() {
    List<RowLayout> fitting = new ArrayList<>();
    if (brackets.isPresent()) {
      return brackets.get().mayBeLists() ? List.of(RowLayout.ADJACENCY) : fitting;
    }
    if (all(row -> row.size() == 2)
        || rows.stream().map(row -> row.get(0).text()).distinct().count() < rows.size()) {
      return fitting;
    }
    boolean areNumbers = all(row -> row.stream().allMatch(Snippet::isWhole));
    if (all(row -> NeighbourLists.startWithCount(row.subList(1, row.size()), 1))) {
      fitting.add(RowLayout.COUNTED_ADJACENCY);
    }
    if (areNumbers || all(row -> row.stream().noneMatch(Snippet::isQuantity))) {
      fitting.add(RowLayout.ADJACENCY);
    }
    if (!all(row -> row.size() == 3)
        && all(row -> NeighbourLists.arePairs(row.subList(1, row.size())))) {
      fitting.add(RowLayout.WEIGHTED_ADJACENCY);
    }
    return fitting;
  }

  private Optional<MatrixRows> matrix() {
    return MatrixRows.of(withoutTitles(cells));
  }

  private List<List<Snippet>> withoutTitles(List<List<Snippet>> all) {
    int width = all.get(all.size() - 1).size();
    return file.withoutTitles(all, row -> row.size() == width, row -> row);
  }

  private boolean all(Predicate<List<Snippet>> test) {
    return rows.stream().allMatch(test);
  }
}
