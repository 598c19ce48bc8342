package dev.statespace.puzzles.gridmap;

import dev.statespace.text.Input;
import dev.statespace.text.Line;
import dev.statespace.text.Token;
import java.util.List;
import java.util.Optional;

/** The fixed words of MovingAI's files, in either case. */
final class Keywords {
  /** The oldest scenarios, which have no version, leave out the map's width and height. */
  private static final int FEWEST_FIELDS = 7;

  private Keywords() {}

  static boolean comesNext(Input input, String word) {
    Optional<Token> next = input.peekToken();
    return next.isPresent() && next.get().text().equalsIgnoreCase(word);
  }

  static void expect(Input input, String word) {
    if (!comesNext(input, word)) {
      throw input.error("'" + word + "'");
    }
    input.nextToken(word);
  }

  /** Whether a version comes next, or a line of a scenario that has none. */
  static boolean opensScenario(Input input) {
    Optional<Line> line = input.peekLine();
    return comesNext(input, "version") || (line.isPresent() && isEntry(line.get().tokens()));
  }

  private static boolean isEntry(List<Token> fields) {
    return fields.size() >= FEWEST_FIELDS
        && fields.get(0).isInteger()
        && fields.get(fields.size() - 2).isInteger()
        && fields.get(fields.size() - 3).isInteger();
  }

  /** Passes over any title above the first line that opens a map or a scenario. */
  static void skipTitle(Input input) {
    int titles = 0;
    Input ahead = input.copy();
    while (!comesNext(ahead, "type") && !opensScenario(ahead)) {
      // Data before any header means that the header is damaged, and the error should name it.
      if (!ahead.hasNext() || comesNext(ahead, "map") || isQuery(ahead.nextLine("a title"))) {
        return;
      }
      titles++;
    }
    for (int line = 0; line < titles; line++) {
      input.nextLine("a title");
    }
  }

  private static boolean isQuery(Line line) {
    return line.tokens().stream().filter(Token::isInteger).count() >= 4;
  }
}
