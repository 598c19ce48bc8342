package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.GraphOptions.RowLayout;
import dev.statespace.puzzles.graph.ListedEdge.Travel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a vertex and its neighbours from each line: {@code a: b 4, c 1}, or {@code a b c}. */
final class NeighbourLists {
  /** A line's vertex, the text after it, and the names and numbers in that. */
  private record NeighbourLine(Snippet vertex, Travel travel, Snippet rest, List<Snippet> words) {}

  private static final String ARROW = "<-++>|↔|-{1,9}>|=>|→|\\h--\\h";
  private static final Pattern MARKED =
      Pattern.compile("(?s)([^,;|\\t:]{1,200}?)\\h*?(" + ARROW + "|:(?=\\h|$))(.*)");
  private static final Pattern TIGHT = Pattern.compile("(?s)([^,;|\\s:]++)(:)(.*)");
  private static final Pattern DASHED = Pattern.compile("(?s)([^-–]++)([-–]++)(.++)");
  private static final Pattern ANY_ARROW = Pattern.compile(ARROW);

  /**
   * What pairs numbers: {@code 2 (4)}, {@code 2:4}, {@code [(2, 4)]}, {@code 2,4 3,1} and so on.
   */
  private static final Pattern PAIRING =
      Pattern.compile("\\d\\h*+[(:=]|[\\[)][\\h,]*+[(\\[]|\\d,[\\d.]++\\h++\\d|\\d\\h++[\\d.]++,");

  private final GraphDraft draft;
  private final List<NeighbourLine> lists = new ArrayList<>();
  private final Set<String> vertices = new HashSet<>();

  private NeighbourLists(GraphDraft draft) {
    this.draft = draft;
  }

  /** Whether each line below any title has a colon or an arrow after its vertex. */
  static boolean areMarked(PlainRows file) {
    return file.lines.get(file.lines.size() - 1).matches(MARKED)
        && marked(file).stream().allMatch(line -> line.matches(MARKED));
  }

  /** Whether some words are a neighbour and a number in turn. */
  static boolean arePairs(List<Snippet> words) {
    return words.size() % 2 == 0
        && IntStream.range(0, words.size() / 2)
            .mapToObj(at -> words.get(2 * at + 1))
            .allMatch(word -> word.isNumber() || word.isInfinity());
  }

  /** Whether the first word says how many neighbours follow, each of so many words. */
  static boolean startWithCount(List<Snippet> words, int each) {
    return !words.isEmpty()
        && words.get(0).isWhole()
        && each * words.get(0).whole() == words.size() - 1;
  }

  static void read(PlainRows file, RowLayout layout, GraphDraft draft) {
    List<Snippet> lines =
        areMarked(file)
            ? marked(file)
            : file.withoutTitles(file.lines, line -> !line.text().startsWith("#"), Snippet::words);
    NeighbourLists reader = new NeighbourLists(draft);
    lines.forEach(line -> reader.split(line, layout));
    reader.joinNames();
    reader.addEdges(layout == RowLayout.AUTO ? reader.settle() : layout);
  }

  private static List<Snippet> marked(PlainRows file) {
    return file.withoutTitles(file.lines, line -> line.matches(MARKED), Snippet::words);
  }

  private void split(Snippet line, RowLayout layout) {
    for (Pattern form : layout == RowLayout.DASHED ? List.of(DASHED) : List.of(MARKED, TIGHT)) {
      Matcher parts = form.matcher(line.text());
      if (parts.matches()) {
        Snippet vertex = line.group(parts, 1);
        Snippet rest = line.group(parts, 3);
        refuseNesting(line, rest);
        boolean isQuoted = vertex.text().matches("'.*'|\".*\"");
        Travel travel =
            parts.group(2).strip().matches("[-–]++|<.*|↔") ? Travel.UNDIRECTED : Travel.FORWARD;
        add(
            new NeighbourLine(
                isQuoted ? vertex.part(1, vertex.text().length() - 1) : vertex,
                travel,
                rest,
                rest.words()));
        return;
      }
    }
    List<Snippet> words = line.words();
    if (layout == RowLayout.DASHED) {
      throw draft.text.error(line, "an edge 'A-B'");
    } else if (!words.isEmpty()) {
      join(words, draft.separator != ' ');
      Snippet vertex = words.remove(0);
      Snippet rest = line.part(vertex.end() - line.offset(), line.text().length());
      add(new NeighbourLine(vertex, Travel.UNSTATED, rest, words));
    }
  }

  private void refuseNesting(Snippet line, Snippet rest) {
    if (ANY_ARROW.matcher(rest.text()).find()) {
      throw draft.text.error(line, "one arrow on a line");
    }
    NeighbourLine above = lists.isEmpty() ? null : lists.get(lists.size() - 1);
    if (above != null
        && above.words.isEmpty()
        && !rest.isEmpty()
        && draft.text.column(line.offset())
            > draft.text.column(above.vertex.end()) - above.vertex.text().length() + 1) {
      throw draft.text.error(
          line, "a vertex and all its neighbours on one line (YAML is not read)");
    }
  }

  private void add(NeighbourLine list) {
    lists.add(list);
    vertices.add(list.vertex.text());
  }

  private void joinNames() {
    boolean hasCommas = any(list -> list.rest.text().matches("(?s).*[,;].*"));
    lists.forEach(list -> join(list.words, hasCommas));
  }

  /** A blank is part of a name that has a line, and of any if something else separates names. */
  private void join(List<Snippet> words, boolean blanksJoin) {
    int kept = 0;
    for (int at = 1; at < words.size(); at++) {
      Snippet before = words.get(kept);
      Snippet word = words.get(at);
      boolean touch =
          word.offset() == before.end() + 1 && draft.text.text().charAt(before.end()) == ' ';
      Snippet both = Snippet.join(List.of(before, word));
      boolean areWords = blanksJoin && !before.isQuantity() && !word.isQuantity();
      if (touch && both.text().length() < 200 && (areWords || vertices.contains(both.text()))) {
        words.set(kept, both);
      } else {
        words.set(++kept, word);
      }
    }
    words.subList(Math.min(kept + 1, words.size()), words.size()).clear();
  }

  /** Lines of numbers alone may be neighbours, pairs, or a count and neighbours. */
  private RowLayout settle() {
    List<RowLayout> fitting = new ArrayList<>();
    if (all(list -> startWithCount(list.words, 1)) || all(list -> startWithCount(list.words, 2))) {
      fitting.add(RowLayout.COUNTED_ADJACENCY);
    }
    fitting.add(RowLayout.ADJACENCY);
    if (all(list -> arePairs(list.words)) && any(list -> !list.words.isEmpty()) && !showWeights()) {
      fitting.add(RowLayout.WEIGHTED_ADJACENCY);
    }
    if (fitting.size() > 1) {
      draft.askForLayout(lists.get(0).vertex, fitting);
    }
    return fitting.get(0);
  }

  /** Whether the lines have numbers that can be no neighbours. */
  private boolean showWeights() {
    boolean areWords = all(list -> !list.vertex.isQuantity());
    boolean areWhole = all(list -> list.vertex.isWhole());
    Predicate<Snippet> isWeight =
        word -> word.isNumber() && (areWords || (areWhole && !word.isWhole()));
    return any(list -> list.words.stream().anyMatch(isWeight))
        || any(
            list ->
                list.words.stream().allMatch(Snippet::isNumber)
                    && PAIRING.matcher(list.rest.text()).find())
        || (vertices.size() < lists.size()
            && all(list -> list.words.size() == 2 && arePairs(list.words)));
  }

  private void addEdges(RowLayout layout) {
    boolean weighted = layout == RowLayout.WEIGHTED_ADJACENCY;
    if (layout == RowLayout.COUNTED_ADJACENCY) {
      weighted = all(list -> startWithCount(list.words, 2));
      for (NeighbourLine list : lists) {
        if (list.words.isEmpty() || !list.words.remove(0).isNumber()) {
          throw draft.text.error(list.rest, "a number before the neighbours");
        }
      }
    }
    weighted |= layout == RowLayout.DASHED ? any(list -> list.words.size() > 1) : showWeights();
    for (NeighbourLine list : lists) {
      draft.addNeighbours(list.vertex, list.words, weighted, list.travel);
    }
  }

  private boolean all(Predicate<NeighbourLine> test) {
    return lists.stream().allMatch(test);
  }

  private boolean any(Predicate<NeighbourLine> test) {
    return lists.stream().anyMatch(test);
  }
}
