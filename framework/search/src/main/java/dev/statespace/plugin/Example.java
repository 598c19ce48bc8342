package dev.statespace.plugin;

/**
 * An input that comes with a puzzle.
 *
 * @param name what reports call it
 * @param text the input
 * @param options the puzzle's options for it, as {@code key=value,key=value}; empty for none
 */
public record Example(String name, String text, String options) {
  /** An example that needs no options. */
  public Example(String name, String text) {
    this(name, text, "");
  }
}
