package dev.statespace.puzzles.graph;

import dev.statespace.text.InputException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits DOT into the tokens of Graphviz's grammar, and stands at one of them. */
final class DotLexer {
  /** A keyword is a symbol, in lower case. */
  private enum DotToken {
    SYMBOL,
    WORD,
    STRING,
    END
  }

  private static final Set<String> KEYWORDS =
      Set.of("strict", "graph", "digraph", "subgraph", "node", "edge");
  private static final Pattern NUMERAL = Pattern.compile("-?+(?:\\d++(?:\\.\\d*+)?+|\\.\\d++)");

  private final GraphText document;
  private final String text;
  private final Matcher numeral;
  private int at;
  private DotToken kind = DotToken.END;
  private Snippet token = new Snippet("", 0);

  DotLexer(GraphText document, int start) {
    this.document = document;
    text = document.text();
    numeral = NUMERAL.matcher(text);
    at = start;
    advance();
  }

  int offset() {
    return token.offset();
  }

  boolean atEnd() {
    return kind == DotToken.END;
  }

  boolean atId() {
    return kind == DotToken.WORD || kind == DotToken.STRING;
  }

  boolean at(String symbol) {
    return kind == DotToken.SYMBOL && token.text().equals(symbol);
  }

  /** Passes over a symbol if it is next, and says whether it was. */
  boolean accept(String symbol) {
    boolean found = at(symbol);
    if (found) {
      advance();
    }
    return found;
  }

  void expect(String symbol) {
    if (!accept(symbol)) {
      throw error("'" + symbol + "'");
    }
  }

  /** Reads an id, which may be strings joined by {@code +}. */
  Snippet id(String what) {
    if (!atId()) {
      throw error(what);
    }
    Snippet first = token;
    boolean joinable = kind == DotToken.STRING;
    advance();
    StringBuilder whole = new StringBuilder(first.text());
    while (joinable && accept("+")) {
      if (kind != DotToken.STRING) {
        throw error("a string in quotes after '+'");
      }
      whole.append(token.text());
      advance();
    }
    return new Snippet(whole.toString(), first.offset());
  }

  InputException error(String expected) {
    String found = atEnd() ? "the end of the input" : Snippet.quote(token.text());
    return document.error(offset(), "not valid DOT: expected " + expected + ", found " + found);
  }

  private void advance() {
    int previousEnd = at;
    skipBlanksAndComments();
    if (at == text.length()) {
      kind = DotToken.END;
      token = new Snippet("", previousEnd);
    } else if (text.charAt(at) == '"') {
      readQuoted();
    } else if (text.charAt(at) == '<') {
      readHtml();
    } else if (isLetter(at)) {
      readWord();
    } else if (numeral.region(at, text.length()).lookingAt()) {
      take(DotToken.WORD, numeral.end());
      if (isLetter(at) || text.startsWith(".", at)) {
        Snippet word = new Snippet(text.substring(offset(), wordEnd(at + 1)), offset());
        throw document.error(word, "quotes around an id that begins with a digit");
      }
    } else {
      take(DotToken.SYMBOL, at + (text.startsWith("->", at) || text.startsWith("--", at) ? 2 : 1));
    }
  }

  private void take(DotToken taken, int end) {
    kind = taken;
    token = new Snippet(text.substring(at, end), at);
    at = end;
  }

  private void readWord() {
    take(DotToken.WORD, wordEnd(at));
    String lowerCase = token.text().toLowerCase(Locale.ROOT);
    if (KEYWORDS.contains(lowerCase)) {
      kind = DotToken.SYMBOL;
      token = new Snippet(lowerCase, offset());
    }
  }

  /** A backslash escapes a quote or continues the line. Any other stays, for a label to use. */
  private void readQuoted() {
    int start = at++;
    StringBuilder value = new StringBuilder();
    for (; !text.startsWith("\"", at); at++) {
      if (at >= text.length()) {
        throw unclosed(start, "quote");
      }
      if (text.startsWith("\\\"", at)) {
        value.append(text.charAt(++at));
      } else if (text.startsWith("\\\\", at)) {
        value.append('\\').append(text.charAt(++at));
      } else if (text.startsWith("\\\n", at)) {
        at++;
      } else {
        value.append(text.charAt(at));
      }
    }
    at++;
    kind = DotToken.STRING;
    token = new Snippet(value.toString(), start);
  }

  private void readHtml() {
    int start = at++;
    for (int depth = 1; depth > 0; at++) {
      if (at == text.length()) {
        throw unclosed(start, "'<'");
      }
      depth += text.charAt(at) == '<' ? 1 : text.charAt(at) == '>' ? -1 : 0;
    }
    kind = DotToken.STRING;
    token = new Snippet(text.substring(start + 1, at - 1), start);
  }

  private void skipBlanksAndComments() {
    while (at < text.length()) {
      if (isBlank(text.charAt(at))) {
        at++;
      } else if (text.startsWith("/*", at)) {
        int end = text.indexOf("*/", at + 2);
        if (end < 0) {
          throw unclosed(at, "comment");
        }
        at = end + 2;
      } else if (text.charAt(at) == '#'
          || text.startsWith("//", at)
          || text.startsWith("```", at)) {
        int end = text.indexOf('\n', at);
        at = end < 0 ? text.length() : end;
      } else {
        return;
      }
    }
  }

  private int wordEnd(int from) {
    int end = from;
    while (isLetter(end) || (end < text.length() && Character.isDigit(text.charAt(end)))) {
      end++;
    }
    return end;
  }

  /** To Graphviz, whatever lies beyond ASCII is a letter. */
  private boolean isLetter(int index) {
    char character = index < text.length() ? text.charAt(index) : ' ';
    return character == '_'
        || Character.isLetter(character)
        || (character > 0x7F && !isBlank(character));
  }

  private static boolean isBlank(char character) {
    return character == '\u00A0' || (character <= ' ' && Character.isWhitespace(character));
  }

  private InputException unclosed(int start, String what) {
    return document.error(start, "not valid DOT: this " + what + " is never closed");
  }
}
