package dev.statespace.lab.internal.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A cell that gave no answer, or one that cannot be right.
 *
 * @param kind which of these
 * @param puzzle the puzzle's label
 * @param pairing the pairing's name
 * @param instance the instance's name
 * @param cause in words
 */
public record Incident(Kind kind, String puzzle, String pairing, String instance, String cause) {
  /** The kinds, the gravest first. */
  public enum Kind {
    DISPUTE("Wrong or disputed"),
    ERROR("Failed"),
    LIMIT("Stopped at a limit"),
    SKIP("Cannot run");

    private final String heading;

    Kind(String heading) {
      this.heading = heading;
    }

    /** What a report calls findings of this kind. */
    public String heading() {
      return heading;
    }
  }

  /** Findings that differ only in their instance, as one each. */
  public static List<Incident> condensed(List<Incident> findings) {
    Map<List<Object>, List<Incident>> alike = new LinkedHashMap<>();
    for (Incident each : findings) {
      List<Object> key = List.of(each.kind, each.puzzle, each.pairing, each.cause);
      alike.computeIfAbsent(key, unused -> new ArrayList<>()).add(each);
    }
    return alike.values().stream().map(same -> same.get(0).andMore(same.size() - 1)).toList();
  }

  @Override
  public String toString() {
    return puzzle + ", " + pairing + ", " + instance + ": " + cause;
  }

  private Incident andMore(int more) {
    return more == 0
        ? this
        : new Incident(kind, puzzle, pairing, instance + " and " + more + " more", cause);
  }
}
