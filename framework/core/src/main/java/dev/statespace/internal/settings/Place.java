package dev.statespace.internal.settings;

import dev.statespace.text.InputException;

/**
 * Where a setting stands in a file.
 *
 * @param file the file's name
 * @param line from 1
 * @param column from 1
 */
public record Place(String file, int line, int column) {
  /** An error to throw about the setting. */
  public InputException error(String problem) {
    return new InputException(file, line, column, problem);
  }

  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}
