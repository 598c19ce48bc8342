package dev.statespace.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.internal.wording.SafeText;
import org.jspecify.annotations.Nullable;

/** An input's text in UTF-8, and what counts in it as a blank, a word, a line and a column. */
final class Source {
  static final long EACH_BYTE = 0x0101_0101_0101_0101L;
  static final long TOP_BITS = EACH_BYTE << 7;

  private static final int LONGEST_QUOTE = 40;
  private static final int LONGEST_BLANK = 3;
  private static final byte DOS_END_OF_FILE = 0x1A;

  final String name;
  final byte[] bytes;
  final boolean upperCase;

  /** The bytes must be UTF-8. */
  Source(String name, byte[] bytes, boolean upperCase) {
    this.name = name;
    this.bytes = bytes;
    this.upperCase = upperCase;
  }

  /** The text between two places, exactly as it stands. */
  String decode(int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  boolean endsLine(int at) {
    return at == bytes.length || bytes[at] == '\n' || bytes[at] == '\r';
  }

  boolean endsWord(int at) {
    return endsLine(at) || blankLength(at) > 0;
  }

  int lineEnd(int from) {
    int at = from;
    while (!endsLine(at)) {
      at++;
    }
    return at;
  }

  int wordEnd(int from) {
    int at = from;
    while (!endsWord(at)) {
      at++;
    }
    return at;
  }

  /** Where the next line starts, given where this one ends. */
  int afterBreak(int lineEnd) {
    int at = lineEnd;
    while (at < bytes.length && bytes[at] == '\r' && at < lineEnd + 2) {
      at++;
    }
    // CR CR LF is one break: it is what converting a file to CRLF twice leaves.
    return at < bytes.length && bytes[at] == '\n' ? at + 1 : Math.min(lineEnd + 1, bytes.length);
  }

  /** The first place from here, on this line, that holds no blank. */
  int skipBlanks(int from) {
    int at = from;
    while (at < bytes.length && blankLength(at) > 0) {
      at += blankLength(at);
    }
    return at;
  }

  /** Where a stretch ends without its trailing blanks. */
  int trimmedEnd(int from, int to) {
    int end = to;
    for (int at = to - 1; at >= from && at >= end - LONGEST_BLANK; at--) {
      end = at + blankLength(at) == end ? at : end;
    }
    return end;
  }

  /** Past the byte-order mark that joining files leaves at a line's start. */
  int skipMark(int at) {
    return at < bytes.length && blankLength(at) == LONGEST_BLANK ? at + LONGEST_BLANK : at;
  }

  /** The bytes taken by a space, a tab, or what pasting and joining files leave in their place. */
  private int blankLength(int at) {
    return switch (bytes[at]) {
      case ' ', '\t', '\f', DOS_END_OF_FILE -> 1;
      case (byte) 0xC2 -> holds(at + 1, 0xA0) ? 2 : 0; // no-break space
      case (byte) 0xEF -> holds(at + 1, 0xBB) && holds(at + 2, 0xBF) ? 3 : 0; // byte-order mark
      default -> 0;
    };
  }

  private boolean holds(int at, int value) {
    return at < bytes.length && bytes[at] == (byte) value;
  }

  String text(int from, int to) {
    String text = decode(from, to).replace('\u00A0', ' ');
    if (!upperCase) {
      return text;
    }
    // Not String.toUpperCase, which can change the length and so move the columns.
    char[] characters = text.toCharArray();
    for (int at = 0; at < characters.length; at++) {
      characters[at] = Character.toUpperCase(characters[at]);
    }
    return new String(characters);
  }

  int column(int at) {
    int start = at;
    while (start > 0 && !endsLine(start - 1)) {
      start--;
    }
    String before = decode(start, at);
    return before.codePointCount(0, before.length()) + 1;
  }

  InputException error(int line, int at, String expected, String found) {
    return new InputException(name, line, column(at), expected, found);
  }

  /** An error at an index into the text between two places. It may lie past the end. */
  InputException errorAt(
      int line, int from, int to, int index, String expected, @Nullable String found) {
    String text = text(from, to);
    int before = text.codePointCount(0, Math.min(index, text.length()));
    String there =
        index < text.length()
            ? quote(Character.toString(text.codePointAt(index)))
            : "the end of the line";
    return new InputException(
        name, line, column(from) + before, expected, found == null ? there : found);
  }

  /** The text as the user wrote it, fit for a message. */
  String quote(int from, int to) {
    return quote(decode(from, to));
  }

  /** Shortens the text, and spells out characters that a terminal would hide or obey. */
  static String quote(String text) {
    int end =
        text.offsetByCodePoints(0, Math.min(LONGEST_QUOTE, text.codePointCount(0, text.length())));
    String shown =
        SafeText.spellOut(
            text.substring(0, end),
            c -> SafeText.isControl(c) || Character.getType(c) == Character.FORMAT);
    return "'" + shown + (end < text.length() ? "'..." : "'");
  }
}
