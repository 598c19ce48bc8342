package dev.statespace.internal.json;

import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.Statistics;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.internal.wording.Words;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A result as the fields of its JSON object: strings, numbers, booleans, lists and nulls. */
public final class ResultFields {
  private ResultFields() {}

  /**
   * The fields in the order in which they are written. The caller may add its own.
   *
   * @param instance the instance's number or name
   * @param rewards whether it has a reward and an upper bound, in place of a cost and a lower bound
   */
  public static Map<String, @Nullable Object> of(
      String puzzle, Object instance, String heuristic, SearchResult<?> result, boolean rewards) {
    Statistics statistics = result.statistics();
    Solution<?> best = result.best().orElse(null);
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("puzzle", puzzle);
    fields.put("instance", instance);
    fields.put("strategy", statistics.strategy());
    fields.put("heuristic", heuristic);
    fields.put("outcome", outcome(result));
    String bound = rewards ? "upperBound" : "lowerBound";
    fields.put(rewards ? "reward" : "cost", best == null ? null : number(best.cost()));
    fields.put("optimal", result instanceof SearchResult.Solved<?> solved && solved.optimal());
    fields.put("actions", best == null ? List.of() : List.copyOf(best.actions()));
    if (result instanceof SearchResult.Solved<?> solved) {
      fields.put(bound, number(rewards ? solved.upperBound() : solved.lowerBound()));
    } else if (result instanceof SearchResult.Unsolvable<?> unsolvable) {
      fields.put("reason", unsolvable.reason());
    } else if (result instanceof SearchResult.NoneWithinBound<?> none) {
      fields.put("bound", number(none.bound()));
    } else if (result instanceof SearchResult.LimitReached<?> stopped) {
      fields.put("limit", Words.of(stopped.limit()));
      fields.put(bound, number(rewards ? stopped.upperBound() : stopped.lowerBound()));
    }
    fields.put("expanded", statistics.expanded());
    fields.put("generated", statistics.generated());
    fields.put("stored", statistics.stored());
    fields.put("peakBytes", statistics.peakBytes());
    fields.put("seconds", seconds(statistics.time()));
    fields.put("setupSeconds", seconds(statistics.setup()));
    return fields;
  }

  private static String outcome(SearchResult<?> result) {
    if (result instanceof SearchResult.Solved<?>) {
      return "solved";
    }
    if (result instanceof SearchResult.Unsolvable<?>) {
      return "unsolvable";
    }
    return result instanceof SearchResult.NoneWithinBound<?>
        ? "none-within-bound"
        : "limit-reached";
  }

  /** A cost as JSON holds it: 17 and not 17.0, and null for infinity, which JSON lacks. */
  public static @Nullable BigDecimal number(double value) {
    return Double.isFinite(value) ? new BigDecimal(Numbers.format(value)) : null;
  }

  /** A time as JSON holds it, to the microsecond. */
  public static BigDecimal seconds(Duration time) {
    return BigDecimal.valueOf(time.toNanos() / 1000, 6);
  }
}
