package dev.statespace.plugin;

/**
 * A puzzle or a heuristic together with the values of its options.
 *
 * @param value the puzzle or the heuristic
 * @param options its options
 * @param <T> which of the two it is
 */
public record Configured<T extends Named>(T value, Options options) {
  /** Reads {@code key=value,key=value}, or nothing, as its options. */
  public static <T extends Named> Configured<T> of(T value, String options) {
    return new Configured<>(value, Options.parse(value, options));
  }

  /** The name with the options that were set, which a {@link Catalog} reads back. */
  public String label() {
    return options.label();
  }
}
