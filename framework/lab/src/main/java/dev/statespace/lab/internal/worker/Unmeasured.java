package dev.statespace.lab.internal.worker;

import dev.statespace.lab.internal.store.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of a cell in which no search ended. */
public final class Unmeasured {
  private Unmeasured() {}

  /** A pairing that cannot run. */
  public static Map<String, @Nullable Object> skipped(String reason) {
    return fields(Outcome.SKIPPED, reason);
  }

  static Map<String, @Nullable Object> error(String cause) {
    return fields(Outcome.ERROR, cause);
  }

  private static Map<String, @Nullable Object> fields(Outcome outcome, String reason) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("heuristic", null);
    fields.put("outcome", outcome.label());
    fields.put("cost", null);
    fields.put("optimal", false);
    fields.put("actions", List.of());
    fields.put("reason", reason);
    for (String figure : List.of("expanded", "generated", "stored", "seconds")) {
      fields.put(figure, null);
    }
    return fields;
  }
}
