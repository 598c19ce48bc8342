package dev.statespace.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A text, and a cursor that reads numbers, words and lines from it.
 *
 * <pre>{@code
 * input.skipTitle();
 * int small = input.nextInt("the small jug's size", 1, 100);
 * int large = input.nextInt("the large jug's size", small, 100);
 * input.expectEnd();
 * }</pre>
 *
 * <p>A file may be UTF-8, or whatever else the {@link CharsetFinder} knows, and its lines may end
 * in LF, CRLF or CR. Empty lines and trailing blanks are passed over. Whatever is wrong is an
 * {@link InputException} that names the place; each {@code what} completes its sentence "expected
 * ...". An input is for one thread.
 */
public final class Input {
  private static final String MARK = "\uFEFF";

  private final @Nullable Path path;
  private Source source;
  private int position;
  private int line = 1;

  /** The bytes as they were saved, if they leave room for an encoding that the text declares. */
  private final byte @Nullable [] saved;

  private Input(Source source, @Nullable Path path, byte @Nullable [] saved) {
    this.source = source;
    this.path = path;
    this.saved = saved;
  }

  /** Reads a file. */
  public static Input of(Path file) {
    byte[] bytes = Loader.read(file);
    OpenedFiles.note(file);
    return decoded(file.toString(), bytes, file);
  }

  /** Takes a text; the name stands for it in errors. */
  public static Input of(String name, String text) {
    return new Input(source(name, text), null, null);
  }

  /** Reads a stream to its end, and leaves it open. */
  public static Input of(String name, InputStream stream) {
    return of(name, Loader.read(name, stream));
  }

  /** Takes a file's bytes, which must not change afterwards. */
  public static Input of(String name, byte[] bytes) {
    return decoded(name, bytes, null);
  }

  private static Input decoded(String name, byte[] bytes, @Nullable Path path) {
    if (Loader.isPlainAscii(bytes)) {
      return new Input(new Source(name, bytes, false), path, null);
    }
    String text = Loader.decode(name, bytes);
    return new Input(source(name, text), path, text.startsWith(MARK) ? null : bytes);
  }

  private static Source source(String name, String text) {
    return new Source(name, text.substring(text.startsWith(MARK) ? 1 : 0).getBytes(UTF_8), false);
  }

  /** The name that errors use. */
  public String name() {
    return source.name;
  }

  /** The file, if the text came from one. */
  public Optional<Path> path() {
    return Optional.ofNullable(path);
  }

  /** The whole text, wherever the cursor is, with every line break as {@code \n}. */
  public String text() {
    return withPlainBreaks(source.decode(0, source.bytes.length));
  }

  /**
   * The whole text of a file that declares its encoding, as XML does. That must be one that writes
   * ASCII as ASCII. An input from a string, or with a byte-order mark, keeps its text.
   */
  public String text(Charset declared) {
    return saved == null ? text() : withPlainBreaks(new String(saved, declared));
  }

  private static String withPlainBreaks(String text) {
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Another cursor at the same place, for looking ahead or reading twice. No text is copied. */
  public Input copy() {
    Input copy = new Input(source, path, saved);
    copy.position = position;
    copy.line = line;
    return copy;
  }

  /** From here on, gives words, lines and grids in upper case. Returns this input. */
  public Input ignoreCase() {
    source = new Source(source.name, source.bytes, true);
    return this;
  }

  /**
   * Passes over any title above data that starts with numbers. A line with two numbers in a row, or
   * with one after a label, is no title. Returns this input.
   */
  public Input skipTitle() {
    return skipUntil(null);
  }

  /**
   * Passes over lines until one {@linkplain Line#resembles resembles} the data, so a damaged row is
   * not taken for a title. If none does, the cursor stays, and the error to come names the first.
   * Returns this input.
   */
  public Input skipTitle(String dataCharacters) {
    return skipUntil(dataCharacters);
  }

  private Input skipUntil(@Nullable String dataCharacters) {
    for (Input ahead = copy(); ahead.hasNext(); ahead.nextLine("a title")) {
      Line next = ahead.lineHere();
      if (dataCharacters == null ? next.couldBeNumbers() : next.resembles(dataCharacters)) {
        moveTo(ahead);
        break;
      }
    }
    return this;
  }

  /** Whether anything but blanks is left. */
  public boolean hasNext() {
    return wordStart() < source.bytes.length;
  }

  /** Reads the next word, on this line or a later one. */
  public Token nextToken(String what) {
    int start = requireWord(what);
    position = source.wordEnd(start);
    return new Token(source, line, start, position);
  }

  /** The next word, which stays unread. */
  public Optional<Token> peekToken() {
    return hasNext() ? Optional.of(copy().nextToken("a word")) : Optional.empty();
  }

  /** Reads a whole number from {@code min} to {@code max}. */
  public int nextInt(String what, int min, int max) {
    return nextToken(what).toInt(what, min, max);
  }

  /** Reads a whole number from {@code min} to {@code max}. */
  public long nextLong(String what, long min, long max) {
    return nextToken(what).toLong(what, min, max);
  }

  /** Reads a finite decimal number. */
  public double nextDouble(String what) {
    return nextToken(what).toDouble(what);
  }

  /** Reads the next line that is not blank, or the rest of this one if words are left on it. */
  public Line nextLine(String what) {
    requireWord(what);
    Line next = lineHere();
    position = next.end();
    return next;
  }

  /** The line that {@link #nextLine} would give, which stays unread. */
  public Optional<Line> peekLine() {
    return hasNext() ? Optional.of(lineHere()) : Optional.empty();
  }

  /** Reads all the lines that are left and not blank. */
  public List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    while (hasNext()) {
      lines.add(nextLine("a line"));
    }
    return lines;
  }

  /** Reads all that is left, as runs of lines that blank lines keep apart. */
  public List<List<Line>> paragraphs() {
    List<List<Line>> paragraphs = new ArrayList<>();
    int previous = -1;
    for (Line next : lines()) {
      if (next.number() != previous + 1) {
        paragraphs.add(new ArrayList<>());
      }
      paragraphs.get(paragraphs.size() - 1).add(next);
      previous = next.number();
    }
    return paragraphs;
  }

  /** Fails if anything but blanks is left. */
  public void expectEnd() {
    if (hasNext()) {
      throw error("the end of the input");
    }
  }

  /** An error to throw: something else was expected in place of the next word, or of the end. */
  public InputException error(String expected) {
    return hasNext()
        ? copy().nextToken(expected).error(expected)
        : error(expected, "the end of the input");
  }

  /** An error to throw at the next word, or at the end, with an account of what was found. */
  public InputException error(String expected, String found) {
    int at = wordStart();
    return source.error(line, at, expected, found);
  }

  Source source() {
    return source;
  }

  int line() {
    return line;
  }

  void moveTo(Input copy) {
    position = copy.position;
    line = copy.line;
  }

  /** Moves forward within the current line. */
  void moveTo(int at) {
    position = at;
  }

  /** Where the next word starts. Passes over blank lines, but not the word's own indentation. */
  int wordStart() {
    int at = source.skipBlanks(position);
    while (at < source.bytes.length && source.endsLine(at)) {
      position = source.afterBreak(at);
      line++;
      at = source.skipBlanks(position);
    }
    return at;
  }

  private int requireWord(String what) {
    if (!hasNext()) {
      throw error(what);
    }
    return wordStart();
  }

  private Line lineHere() {
    return new Line(source, line, source.skipMark(position), source.lineEnd(position));
  }
}
