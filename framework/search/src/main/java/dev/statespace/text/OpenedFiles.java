package dev.statespace.text;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Tells a caller which files a puzzle's reader opens, such as the map that a scenario names. */
public final class OpenedFiles {
  private static final ThreadLocal<Consumer<Path>> WATCHER = new ThreadLocal<>();

  private OpenedFiles() {}

  /** Does some work, and reports each file that it opens as an input on this thread. */
  public static <T> T during(Consumer<Path> watcher, Supplier<T> work) {
    WATCHER.set(watcher);
    try {
      return work.get();
    } finally {
      WATCHER.remove();
    }
  }

  /** Reports that a file was read. */
  static void note(Path file) {
    Consumer<Path> watcher = WATCHER.get();
    if (watcher != null) {
      watcher.accept(file);
    }
  }
}
