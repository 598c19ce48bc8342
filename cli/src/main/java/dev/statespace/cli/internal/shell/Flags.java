package dev.statespace.cli.internal.shell;

import dev.statespace.UsageException;
import dev.statespace.config.SearchOptions;
import org.jspecify.annotations.Nullable;

/** Turns flags into the same options that a configuration file holds. */
public final class Flags {
  private Flags() {}

  /** The options with the value of {@code --key}, if it was given. */
  public static SearchOptions add(SearchOptions options, String key, @Nullable String text) {
    try {
      return text == null ? options : options.with(key, text);
    } catch (UsageException e) {
      throw new UsageException("--" + key + ": " + e.getMessage());
    }
  }
}
