package dev.statespace.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.SearchStrategy;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * This jar's service file, as the build copies it beside this class. A jar that bundles others
 * often drops or overwrites the original, and a foreign class loader does not see it.
 */
final class BuiltInStrategies {
  private static final String INTERNAL = ".internal.";

  /** Not a constant, since bundling may also move the classes to another package. */
  private static final String ROOT = SearchStrategy.class.getPackageName();

  private BuiltInStrategies() {}

  static boolean areAmong(List<Named> found) {
    for (Named entry : found) {
      if (entry.getClass().getName().startsWith(ROOT + INTERNAL)) {
        return true;
      }
    }
    return false;
  }

  static List<Named> create() {
    List<Named> strategies = new ArrayList<>();
    try (InputStream in =
        Catalog.class.getResourceAsStream("built-in/dev.statespace.SearchStrategy")) {
      String names = new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
      for (String name : names.lines().toList()) {
        Class<?> type = Class.forName(ROOT + name.substring(name.indexOf(INTERNAL)));
        strategies.add((Named) type.getConstructor().newInstance());
      }
    } catch (IOException | ReflectiveOperationException e) {
      throw new LinkageError("the built-in strategies cannot be loaded", e);
    }
    return strategies;
  }
}
