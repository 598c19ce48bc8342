package dev.statespace.internal;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where the user's rebuildable files go. The folder may be missing or unwritable. */
public final class CacheFolder {
  private CacheFolder() {}

  /** {@code STATESPACE_CACHE} if it is set, and otherwise the platform's place for caches. */
  public static Path locate() {
    String own = variable("STATESPACE_CACHE");
    if (own != null) {
      return Path.of(own);
    }
    String system = System.getProperty("os.name");
    String base = variable(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
    if (base != null) {
      return Path.of(base, "statespace");
    }
    String home = Objects.requireNonNullElse(variable("HOME"), System.getProperty("user.home"));
    return Path.of(home, system.startsWith("Mac") ? "Library/Caches" : ".cache", "statespace");
  }

  private static @Nullable String variable(String name) {
    String value = System.getenv(name);
    return value == null || value.isBlank() ? null : value;
  }
}
