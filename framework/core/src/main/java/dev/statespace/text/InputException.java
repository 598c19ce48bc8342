package dev.statespace.text;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The user's input is broken or cannot be read. The message reads {@code file:line:column: expected
 * this, found that}.
 *
 * <p>{@link Input}, {@link Line} and {@link Token} each have an {@code error} method that fills in
 * the place.
 */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final @Nullable String file;
  private final int line;
  private final int column;

  /** An error with no place, such as a file that does not exist. */
  public InputException(String message) {
    this(message, null);
  }

  /** An error with no place, and what caused it. */
  public InputException(String message, @Nullable Throwable cause) {
    super(message, cause);
    this.file = null;
    this.line = 0;
    this.column = 0;
  }

  /** An error at a place, in the caller's own words. Lines and columns count from 1. */
  public InputException(String file, int line, int column, String problem) {
    super(file + ":" + line + ":" + column + ": " + problem);
    this.file = file;
    this.line = line;
    this.column = column;
  }

  /** An error at a place where one thing was expected and another was found. */
  public InputException(String file, int line, int column, String expected, String found) {
    this(file, line, column, "expected " + expected + ", found " + found);
  }

  /** The input's name, if the error has a place. */
  public Optional<String> file() {
    return Optional.ofNullable(file);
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
