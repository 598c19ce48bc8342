package dev.statespace.puzzles.graph;

import dev.statespace.text.Input;
import dev.statespace.text.Line;
import dev.statespace.text.Token;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads Matrix Market: a banner, the sizes, and then {@code ROW COLUMN [VALUE]} for each edge or,
 * in an array, every value column by column. A symmetric matrix gives only its lower triangle.
 */
final class MatrixMarketReader {
  private static final Pattern BANNER =
      Pattern.compile(
          "(?i)\\s*+%++\\s*+MatrixMarket\\s++matrix\\s++(coordinate|array)"
              + "\\s++(real|double|integer|pattern)\\s++(general|symmetric)");

  private final Input input;
  private final GraphOptions options;
  private final boolean directed;
  private final ArcList arcs = new ArcList();

  private MatrixMarketReader(Input input, GraphOptions options, boolean symmetric) {
    this.input = input;
    this.options = options;
    directed = options.isDirected(!symmetric);
  }

  static boolean recognises(Line first) {
    return first.text().matches("(?is)\\s*+[^\\s%]*+%++\\s*+MatrixMarket.*");
  }

  static LoadedGraph read(Input input, GraphOptions options) {
    Line line = input.nextLine("the banner");
    Matcher banner = BANNER.matcher(line.text());
    if (!banner.matches()) {
      throw line.error("a matrix that is real, integer or pattern, and general or symmetric");
    }
    options.refuseColumns(input.name(), "Matrix Market");
    boolean symmetric = banner.group(3).equalsIgnoreCase("symmetric");
    while (input.peekToken().filter(word -> word.text().startsWith("%")).isPresent()) {
      input.nextLine("a comment");
    }
    Token rows = input.nextToken("the number of rows");
    int size = rows.toInt("the number of rows", 1, Integer.MAX_VALUE);
    input.nextInt("as many columns as rows", size, size);
    MatrixMarketReader reader = new MatrixMarketReader(input, options, symmetric);
    if (banner.group(1).equalsIgnoreCase("array")) {
      reader.readArray(size, symmetric);
    } else {
      reader.readEntries(size, banner.group(2).equalsIgnoreCase("pattern"));
    }
    input.expectEnd();
    long most = 2L * reader.arcs.count() + VertexNames.MOST_ISOLATED;
    if (size > most) {
      throw rows.error("at most " + most + " rows in a matrix of so few entries");
    }
    return new LoadedGraph(
        new VertexNames.FromOne(size), reader.arcs, List.of(), List.of(), Optional.empty());
  }

  private void readEntries(int size, boolean pattern) {
    int count = input.nextInt("the number of entries", 0, Integer.MAX_VALUE);
    String what = "each of the " + count + " entries, as 'ROW COLUMN" + (pattern ? "'" : " VALUE'");
    for (int entry = 0; entry < count; entry++) {
      Line line = input.nextLine(what);
      List<Token> words = line.tokens();
      // Some collections call a matrix a pattern, and write a 1 for each entry all the same.
      boolean hasSpareValue = pattern && words.size() == 3 && weight(words.get(2)) == 1;
      if (words.size() != (pattern ? 2 : 3) && !hasSpareValue) {
        throw line.error(what);
      }
      int row = words.get(0).toInt("a row", 1, size);
      int column = words.get(1).toInt("a column", 1, size);
      arcs.add(row - 1, column - 1, pattern ? 1 : weight(words.get(2)), directed);
    }
  }

  private void readArray(int size, boolean symmetric) {
    for (int column = 0; column < size; column++) {
      for (int row = symmetric ? column : 0; row < size; row++) {
        Token value = input.nextToken("a value");
        if (new Snippet(value.text(), 0).isInfinity() || value.toDouble("a value") != 0) {
          arcs.add(row, column, weight(value), directed);
        }
      }
    }
  }

  private double weight(Token value) {
    return ArcList.weightOf(value, options);
  }
}
