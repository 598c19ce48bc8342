package dev.statespace.puzzles.graph;

/** A name or a value, and where in its {@link Document} it stands. */
record Field(String text, int offset) {
  private static final int LONGEST_QUOTE = 40;

  /** Whether it is meant as a number, as {@code 5}, {@code -.5} and {@code 5 km} are. */
  boolean startsAsNumber() {
    int at = 0;
    while (at < text.length() && isPrefix(text.charAt(at))) {
      at++;
    }
    return at < text.length() && Character.isDigit(text.charAt(at));
  }

  /** A user's text, fit for a message. */
  static String quote(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + shown.replaceAll("\\p{C}", "?") + "'";
  }

  private static boolean isPrefix(char character) {
    return "+-−(., ".indexOf(character) >= 0
        || Character.getType(character) == Character.CURRENCY_SYMBOL;
  }
}
