package dev.statespace.puzzles.graph;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A DOT text with its comments and strings blanked out. It shows what JGraphT's importer neither
 * reports nor checks: the kind of graph, arrows of the other kind, and text after the graph.
 */
final class DotOutline {
  private static final Pattern HEADER =
      Pattern.compile("(?i)\\s*+(strict\\s++)?(di)?graph\\b\\s*+[^\\s{,;]*+\\s*+\\{");

  /** The importer's parser recurses into each subgraph. */
  private static final int DEEPEST = 100;

  private final Document document;
  private final String code;
  private final Matcher header;

  DotOutline(Document document) {
    this.document = document;
    code = blankOut(document.text());
    header = HEADER.matcher(code);
  }

  boolean isDot() {
    return header.lookingAt();
  }

  boolean isStrict() {
    return isDot() && header.group(1) != null;
  }

  boolean isDirected() {
    return isDot() && header.group(2) != null;
  }

  /** Fails on what the importer would misread. */
  void check() {
    boolean directed = isDirected();
    int wrongArrow = code.indexOf(directed ? "--" : "->");
    if (wrongArrow >= 0) {
      throw document.error(
          fieldAt(wrongArrow, 2), directed ? "'->' in a digraph" : "'--' in an undirected graph");
    }
    int at = code.indexOf('{') + 1;
    for (int depth = 1; depth > 0; at++) {
      if (at == code.length()) {
        throw document.error(
            code.stripTrailing().length(), "expected '}', found the end or an unclosed quote");
      }
      depth += code.charAt(at) == '{' ? 1 : code.charAt(at) == '}' ? -1 : 0;
      if (depth > DEEPEST) {
        throw document.error(at, "subgraphs are nested more than " + DEEPEST + " deep");
      }
    }
    for (; at < code.length(); at++) {
      if (code.charAt(at) > ' ' && code.charAt(at) != ';') {
        throw document.error(fieldAt(at, 1), "the end of the input after the graph");
      }
    }
  }

  private Field fieldAt(int offset, int length) {
    return new Field(code.substring(offset, offset + length), offset);
  }

  private static String blankOut(String text) {
    char[] code = text.toCharArray();
    for (int at = 0; at < code.length; ) {
      int end = Math.min(code.length, endOfCommentOrString(text, at));
      Arrays.fill(code, at, end, ' ');
      at = Math.max(end, at + 1);
    }
    return new String(code);
  }

  /** Where the comment or string that starts here ends; here, if none starts. */
  private static int endOfCommentOrString(String text, int at) {
    return switch (text.charAt(at)) {
      case '#' -> after(text, "\n", at);
      case '/' ->
          text.startsWith("/*", at)
              ? after(text, "*/", at + 2)
              : text.startsWith("//", at) ? after(text, "\n", at) : at;
      case '"' -> endOfQuoted(text, at);
      case '<' -> endOfHtml(text, at);
      default -> at;
    };
  }

  private static int after(String text, String mark, int from) {
    int found = text.indexOf(mark, from);
    return found < 0 ? text.length() : found + mark.length();
  }

  private static int endOfQuoted(String text, int start) {
    int at = start + 1;
    while (at < text.length() && text.charAt(at) != '"') {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return at + 1;
  }

  private static int endOfHtml(String text, int start) {
    int at = start + 1;
    for (int depth = 1; depth > 0 && at < text.length(); at++) {
      depth += text.charAt(at) == '<' ? 1 : text.charAt(at) == '>' ? -1 : 0;
    }
    return at;
  }
}
