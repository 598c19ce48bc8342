package dev.statespace.plugin;

import dev.statespace.UsageException;
import dev.statespace.internal.wording.Suggestions;
import java.security.CodeSource;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Enters things under their names, and finds them again. */
final class Names {
  private Names() {}

  /** A bundled name gives way, with a notice, so that a new release breaks no plugin. */
  static <T extends Named> void claim(
      Map<String, T> byName, String kind, T claimant, List<String> notices) {
    String name = claimant.name();
    if (!isValid(name)) {
      throw new UsageException(
          origin(claimant)
              + " calls its "
              + kind
              + " '"
              + name
              + "', but a name is letters, digits, hyphens and underscores");
    }
    T holder = byName.putIfAbsent(name, claimant);
    if (holder == null) {
      return;
    }
    if (isBundled(holder) == isBundled(claimant)) {
      throw new UsageException(
          "two plugins claim the "
              + kind
              + " name '"
              + name
              + "': "
              + origin(holder)
              + " and "
              + origin(claimant));
    }
    T winner = isBundled(holder) ? claimant : holder;
    byName.put(name, winner);
    notices.add(
        "the %s '%s' of %s replaces the built-in one".formatted(kind, name, origin(winner)));
  }

  static <T extends Named> Configured<T> lookUp(Map<String, T> byName, String kind, String label) {
    int colon = label.indexOf(':');
    String name = (colon < 0 ? label : label.substring(0, colon)).strip();
    T found = byName.get(name);
    if (found == null) {
      throw new UsageException(Suggestions.unknown(kind, name, byName.keySet()));
    }
    return Configured.of(found, colon < 0 ? "" : label.substring(colon + 1));
  }

  private static boolean isValid(@Nullable String name) {
    if (name == null || name.isEmpty()) {
      return false;
    }
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (!Character.isLetterOrDigit(c) && c != '-' && c != '_') {
        return false;
      }
    }
    return true;
  }

  /** A plugin's loader is named after the file that the user gave; else the jar tells. */
  private static String origin(Named plugin) {
    Class<?> type = author(plugin);
    ClassLoader loader = type.getClassLoader();
    String file = loader == ClassLoader.getSystemClassLoader() ? null : loader.getName();
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (file == null && source != null && source.getLocation() != null) {
      file = source.getLocation().getPath();
    }
    return file == null ? type.getName() : type.getName() + " (" + file + ")";
  }

  private static boolean isBundled(Named entry) {
    Class<?> type = author(entry);
    return type.getName().startsWith("dev.statespace.")
        && type.getClassLoader() == Names.class.getClassLoader();
  }

  private static Class<?> author(Named entry) {
    return entry instanceof Delegating simple
        ? simple.function().getClass().getNestHost()
        : entry.getClass();
  }
}
