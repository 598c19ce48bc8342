package dev.statespace.internal.wording;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** The message for a name that is not known. */
public final class Suggestions {
  private static final int SHORTEST_PREFIX = 3;

  private Suggestions() {}

  /** Says that the name is unknown, suggests the nearest if one is near, and lists them all. */
  public static String unknown(String kind, String name, Collection<String> known) {
    String message = "unknown " + kind + " '" + name + "'";
    if (known.isEmpty()) {
      return message + "; there are none";
    }
    String lowerCase = name.toLowerCase(Locale.ROOT);
    return message
        + known.stream()
            .filter(k -> isNear(lowerCase, k))
            .min(Comparator.comparingInt(k -> spokenDistance(lowerCase, k)))
            .map(nearest -> "; did you mean '" + nearest + "'?")
            .orElse(".")
        + " Known: "
        + String.join(", ", known);
  }

  /** Whether the name is one keystroke, or only its case, away from a known one. */
  public static boolean isSlip(String name, Collection<String> known) {
    return known.stream().anyMatch(k -> distance(name.toLowerCase(Locale.ROOT), k) <= 1);
  }

  /** A wrong guess misleads, so at least half must match, or the name must be cut short. */
  private static boolean isNear(String name, String known) {
    int half = Math.max(name.length(), known.length()) / 2;
    return spokenDistance(name, known) <= Math.max(1, half)
        || (name.length() >= SHORTEST_PREFIX && known.startsWith(name));
  }

  /** The textbook writes A* for astar. */
  private static int spokenDistance(String name, String known) {
    return Math.min(distance(name, known), distance(name.replace("*", "star"), known));
  }

  /** Insertions, deletions, changes and swaps of neighbours. */
  private static int distance(String from, String to) {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
