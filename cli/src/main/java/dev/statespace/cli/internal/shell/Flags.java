package dev.statespace.cli.internal.shell;

import dev.statespace.UsageException;
import dev.statespace.config.SearchOptions;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the values of flags, so that an error names the flag. */
public final class Flags {
  private Flags() {}

  /** The options with the value of {@code --key}, if it was given. */
  public static SearchOptions add(SearchOptions options, String key, @Nullable String text) {
    try {
      return text == null ? options : options.with(key, text);
    } catch (UsageException e) {
      throw named(key, e);
    }
  }

  /**
   * What a reader makes of the value of {@code --key}, or {@code otherwise} if it was not given.
   */
  public static <T> T read(
      String key, @Nullable String text, Function<String, T> reader, T otherwise) {
    try {
      return text == null ? otherwise : reader.apply(text);
    } catch (UsageException e) {
      throw named(key, e);
    }
  }

  private static UsageException named(String key, UsageException refusal) {
    return new UsageException("--" + key + ": " + refusal.getMessage());
  }
}
