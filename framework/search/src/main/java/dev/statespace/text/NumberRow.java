package dev.statespace.text;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of small whole numbers, as people and spreadsheets write one: with blanks, commas or
 * semicolons between them, perhaps in quotes or brackets, and perhaps before a {@code #} comment.
 *
 * @param line the line, without its comment
 * @param fields at least one
 */
public record NumberRow(Line line, List<Token> fields) {
  private static final String SEPARATORS = ",;\"[]()`";
  private static final Pattern NUMBER =
      Pattern.compile("\\d{1,9}(\\.\\d{0,20})?([eE]\\+?\\d\\d?)?");
  private static final Pattern EMPTY_CELL =
      Pattern.compile("(?:^|[,;])[\\s\"]*+[,;](?=[\\s\",;]*+[^\\s\",;])");

  /**
   * Hands over each row of an input, of which there must be one. A title may stand above the first,
   * unless half of its fields are numbers: that could be a damaged row.
   */
  public static void readAll(Input input, String what, Consumer<NumberRow> each) {
    Input top = input.copy();
    boolean begun = false;
    while (input.hasNext()) {
      Line line = input.nextLine(what).withoutComment();
      NumberRow row = new NumberRow(line, line.tokens(SEPARATORS));
      if (!row.fields.isEmpty() && (begun || !row.isTitle())) {
        Matcher empty = EMPTY_CELL.matcher(line.text());
        if (empty.find()) {
          throw line.errorAt(empty.end() - 1, "a number", "an empty cell");
        }
        each.accept(row);
        begun = true;
      }
    }
    if (!begun) {
      throw top.error(what);
    }
  }

  /** Reads a field, which may also be written {@code 3.0} or {@code 3E+00}. */
  public int toInt(int field, String what, int min, int max) {
    Token word = fields.get(field);
    if (!word.isInteger() && NUMBER.matcher(word.text()).matches()) {
      double value = new BigDecimal(word.text()).doubleValue();
      if (value == Math.rint(value) && value >= min && value <= max) {
        return (int) value;
      }
    }
    return word.toInt(what, min, max);
  }

  private boolean isTitle() {
    long numbers = fields.stream().filter(word -> NUMBER.matcher(word.text()).matches()).count();
    return numbers < 2 && 2 * numbers < fields.size() && !line.couldBeNumbers();
  }
}
