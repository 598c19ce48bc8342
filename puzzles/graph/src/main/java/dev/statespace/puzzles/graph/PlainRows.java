package dev.statespace.puzzles.graph;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A plain file without its comments and its end marker, as lines or as rows of cells. */
final class PlainRows {
  static final int MOST_TITLES = 10;

  /** In order of preference: a comma also turns up in decimals, and a blank in names. */
  private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',', ' ');

  private static final int SAMPLE = 200;
  private static final String QUOTED = "(?<![^\\n,;|\\h])\"(?:[^\"]++|\"\")*+\"";

  /** Comments, the rules and fences of Markdown and psql, and what wraps a dictionary's lines. */
  private static final Pattern NOTE =
      Pattern.compile(
          "(?mid)^\\h*+((?:[#%]++|//++)(?: .*+)?|%a?sym .*+|```.*+|(?=.*---)[-+|: ]++|\"?sep=.\"?"
              + "|(?:un)?directed(?: graph)?|\\(\\d++ rows?\\)|(?:\\w++ ?= ?)?\\{|};?)[\\h,;]*+$|"
              + QUOTED);

  private static final Pattern END =
      Pattern.compile(
          "(?mid)^\"?(?:END\\WOF\\W(?:INPUT|FILE|DATA)[\"\\h,;.]*+$"
              + "|(?:END|EOF|-1(?:[\\h,;]++-1){2})[\"\\s,;]*+\\z)");
  private static final Pattern MARKED = Pattern.compile("(?s)(?:[#%]|//)++(.*)");
  private static final Pattern OUTER_BLANKS = Pattern.compile("^\\h++|(?<!\\h)\\h++$");

  final GraphText text;

  /** The comments, and the titles that a reader has found. */
  final List<Snippet> notes = new ArrayList<>();

  /** The lines that are not blank, stripped. */
  final List<Snippet> lines = new ArrayList<>();

  final char separator;

  /** The text with blanks for all that is not data, so that offsets still hold. */
  final String data;

  PlainRows(GraphText text) {
    this.text = text;
    Matcher end = END.matcher(text.text());
    StringBuilder kept = new StringBuilder(text.text());
    kept.setLength(end.find() ? end.start() : kept.length());
    for (Matcher note = NOTE.matcher(kept.toString()); note.find(); ) {
      if (note.group(1) != null) {
        notes.add(new Snippet(note.group(1).strip(), note.start(1)));
        IntStream.range(note.start(), note.end()).forEach(at -> kept.setCharAt(at, ' '));
      }
    }
    data = kept.toString();
    Snippet whole = new Snippet(data, 0);
    for (int start = 0, stop; start < data.length(); start = stop + 1) {
      stop = data.indexOf('\n', start) < 0 ? data.length() : data.indexOf('\n', start);
      lines.add(whole.part(start, stop));
    }
    lines.removeIf(Snippet::isEmpty);
    separator = findSeparator();
  }

  /** The rows that have a cell, without the empty cells at their ends. */
  List<List<Snippet>> cells() {
    String table = separator == ' ' ? data.replace('\t', ' ').replace('\u00A0', ' ') : data;
    table = separator == ';' ? table : table.replaceAll("(?m);$", " ");
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(separator != ' ')
            .get();
    List<List<Snippet>> rows = new ArrayList<>();
    int parsed = 0;
    try (CSVParser parser = CSVParser.parse(table, format)) {
      for (CSVRecord record : parser) {
        List<Snippet> row = cells(record, table);
        parsed =
            row.isEmpty() ? (int) record.getCharacterPosition() : row.get(row.size() - 1).end();
        if (!row.isEmpty()) {
          rows.add(row);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      int quote = table.indexOf('"', rows.isEmpty() ? 0 : table.indexOf('\n', parsed));
      throw text.error(
          Math.max(0, quote), "expected a closing quote at the end of each quoted cell");
    }
    return withoutTightComments(rows);
  }

  /**
   * Drops a sheet's margin and spacer columns. A row of one cell is a title, wherever it stands.
   */
  static List<List<Snippet>> withoutEmptyColumns(List<List<Snippet>> rows) {
    BitSet used = new BitSet();
    for (List<Snippet> row : rows) {
      for (int column = 0; column < row.size() && row.size() > 1; column++) {
        used.set(column, used.get(column) || !row.get(column).isEmpty());
      }
    }
    return used.cardinality() == used.length()
        ? rows
        : rows.stream()
            .map(
                row ->
                    row.size() < 2
                        ? row
                        : used.stream()
                            .takeWhile(at -> at < row.size())
                            .mapToObj(row::get)
                            .toList())
            .toList();
  }

  /**
   * Drops the titles at the top. A title has not the form of the data, and its first two words are
   * found nowhere below it, so it cannot be an edge of the graph.
   */
  <T> List<T> withoutTitles(List<T> rows, Predicate<T> isData, Function<T, List<Snippet>> words) {
    int top = 0;
    for (; top < Math.min(MOST_TITLES, rows.size() - 1) && !isData.test(rows.get(top)); top++) {
      List<Snippet> title = words.apply(rows.get(top));
      if (title.isEmpty()
          || title.get(0).isNumber()
          || title.stream().limit(2).anyMatch(word -> occursBelow(word.text(), word.offset()))) {
        break;
      }
      notes.add(Snippet.join(title));
    }
    return rows.subList(top, rows.size());
  }

  /** A name may begin like a comment, and a comment may be a row that was switched off. */
  void refuseCommentsThatMayBeRows(List<List<Snippet>> rows) {
    Map<String, Snippet> doubts = new HashMap<>();
    for (Snippet note : notes) {
      int end = note.text().indexOf(separator);
      if (end > 0 && separator != ' ' && isMarked(List.of(note))) {
        doubts.put(note.text().substring(0, end).strip(), note);
      }
    }
    rows.stream()
        .filter(this::isMarked)
        .map(row -> row.get(0))
        .filter(name -> !data.startsWith("\"", name.offset() - 1))
        .forEach(name -> doubts.put(name.text().replaceFirst("^[#%/]++", ""), name));
    for (List<Snippet> row : doubts.isEmpty() ? List.<List<Snippet>>of() : rows) {
      for (Snippet cell : row.subList(0, Math.min(2, row.size()))) {
        Snippet doubt = doubts.get(cell.text());
        if (doubt != null && !cell.isEmpty()) {
          throw text.error(
              doubt.offset(),
              "this may be a comment or an edge; delete it, or put its first name in quotes");
        }
      }
    }
  }

  /** Whether a text stands as a word on a later line than that of an offset. */
  private boolean occursBelow(String word, int offset) {
    int below = data.indexOf('\n', offset);
    String alone = "(?<![\\p{L}\\p{N}])" + Pattern.quote(word) + "(?![\\p{L}\\p{N}])";
    return !word.isEmpty() && below >= 0 && Pattern.compile(alone).matcher(data).find(below);
  }

  /** {@code #note} is a comment only if it has not the width of a row, as {@code #tag,b,4} has. */
  private List<List<Snippet>> withoutTightComments(List<List<Snippet>> rows) {
    BitSet widths = new BitSet();
    rows.stream().filter(row -> !isMarked(row)).forEach(row -> widths.set(row.size()));
    Predicate<List<Snippet>> isComment =
        row -> !widths.isEmpty() && !widths.get(row.size()) && isMarked(row);
    rows.stream().filter(isComment).forEach(row -> notes.add(Snippet.join(row)));
    rows.removeIf(isComment);
    return rows;
  }

  private boolean isMarked(List<Snippet> row) {
    Snippet first = row.get(0);
    return !first.isEmpty() && "#%/".indexOf(first.text().charAt(0)) >= 0 && first.matches(MARKED);
  }

  private List<Snippet> cells(CSVRecord record, String table) {
    List<Snippet> cells = new ArrayList<>(record.size());
    int at = (int) record.getCharacterPosition();
    for (String value : record) {
      // A quote inside a value is doubled in the file, so only what comes before it can be sought.
      int quote = value.indexOf('"');
      int start = Math.max(at, table.indexOf(quote < 0 ? value : value.substring(0, quote), at));
      String trimmed =
          new Snippet(value, 0).isWhole() ? value : OUTER_BLANKS.matcher(value).replaceAll("");
      if (separator != ' ' || !trimmed.isEmpty()) {
        cells.add(new Snippet(trimmed, Math.min(start, table.length())));
      }
      at = Math.min(table.length(), start + value.length() + 1);
    }
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  /**
   * The one on the longest run of lines, since a table's header has it and a title may have any.
   */
  private char findSeparator() {
    int sampled = lines.size() > SAMPLE ? lines.get(SAMPLE).offset() : data.length();
    String plain = data.substring(0, sampled).replaceAll(QUOTED, "q");
    List<String> sample =
        plain
            .lines()
            .filter(line -> !line.matches("[\\h,;|]*+|[#%]\\w.*+"))
            .map(
                line ->
                    line.strip()
                        .replaceAll(" *+([\\t;|,]) *+", "$1")
                        .replaceFirst("^([^;]*+);$", "$1"))
            .toList();
    char best = ' ';
    int longest = 0;
    for (char candidate : SEPARATORS) {
      for (int at = 0, run = 0; at < sample.size(); at++) {
        run = sample.get(at).indexOf(candidate) < 0 ? 0 : run + 1;
        if (run > longest && at >= sample.size() / 2) {
          best = candidate;
          longest = run;
        }
      }
    }
    // Among numbers alone, as in "1 2<tab>5", a tab is one more blank.
    return best == '\t' && plain.matches("(?s)(?=.*\\d \\d)[-\\d.\\s]*+") ? ' ' : best;
  }
}
