package dev.statespace.text;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The user's input is broken or cannot be read. The message reads {@code file:line:column: expected
 * this, found that}.
 *
 * <p>{@link Input}, {@link Line} and {@link Token} each have an {@code error} method that fills in
 * the place. Where the text could mean several things, a reader adds the option that settles it:
 *
 * <pre>{@code
 * throw line.error("a board labelled as the goal", "none").needing("goal", "spiral", "blank-last");
 * }</pre>
 */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int line;
  private final int column;
  private final LinkedHashMap<String, String> missing = new LinkedHashMap<>();

  /** An error with no place, such as a file that does not exist. */
  public InputException(String message) {
    this(message, null);
  }

  /** An error with no place, and what caused it. */
  public InputException(String message, @Nullable Throwable cause) {
    super(message, cause);

    this.line = 0;
    this.column = 0;
  }

  /** An error at a place, in the caller's own words. Lines and columns count from 1. */
  public InputException(String file, int line, int column, String problem) {
    super(file + ":" + line + ":" + column + ": " + problem);

    this.line = line;
    this.column = column;
  }

  /** An error at a place where one thing was expected and another was found. */
  public InputException(String file, int line, int column, String expected, String found) {
    this(file, line, column, "expected " + expected + ", found " + found);
  }

  private InputException(InputException place, String message) {
    super(message, place.getCause());

    this.line = place.line;
    this.column = place.column;
    missing.putAll(place.missing);
  }

  /**
   * Throws one error that holds all of these, a line each, so that the user learns every missing
   * option at once. Does nothing if there are none.
   */
  public static void throwAll(List<InputException> errors) {
    if (errors.isEmpty()) {
      return;
    }
    List<String> messages = errors.stream().map(Throwable::getMessage).toList();
    InputException all = new InputException(errors.get(0), String.join("\n", messages));
    errors.forEach(error -> error.missing.forEach(all.missing::putIfAbsent));
    throw all;
  }

  /**
   * The same error, with an option that would settle it. The message lists every value, and the
   * command line shows a command with the first.
   */
  public InputException needing(String key, String value, String... otherValues) {
    StringBuilder message = new StringBuilder(getMessage());
    message.append(missing.isEmpty() ? "; add " : ", and ").append(key).append('=').append(value);
    for (String other : otherValues) {
      message.append(" or ").append(key).append('=').append(other);
    }
    InputException error = new InputException(this, message.toString());
    error.missing.put(key, value);
    return error;
  }

  /** The keys of the options that would settle the input, each with the first of its values. */
  public Map<String, String> missingOptions() {
    return Collections.unmodifiableMap(missing);
  }

  /** The line, from 1; 0 if the error has no place. */
  public int line() {
    return line;
  }

  /** The column in characters, from 1; 0 if the error has no place. */
  public int column() {
    return column;
  }
}
