package dev.statespace.lab.internal.store;

import dev.statespace.internal.json.Json;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What happened in one cell: one line of {@code results.jsonl}. */
public final class CellRecord {
  private final Map<String, @Nullable Object> fields;
  private final Outcome outcome;

  /**
   * A result from the fields of its JSON object.
   *
   * @throws IllegalArgumentException if they name no known outcome
   */
  public CellRecord(Map<String, @Nullable Object> fields) {
    this.fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
    outcome =
        Arrays.stream(Outcome.values())
            .filter(known -> known.label().equals(fields.get("outcome")))
            .findAny()
            .orElseThrow(() -> new IllegalArgumentException("a result needs a known outcome"));
  }

  /** The puzzle, with its options. */
  public String puzzle() {
    return text("puzzle");
  }

  /** The input's name, followed by the instance's number and title if there are any. */
  public String instance() {
    return text("instance");
  }

  /** How it ended. */
  public Outcome outcome() {
    return outcome;
  }

  /** Whether its moves earn rewards, of which more is better. */
  public boolean maximizes() {
    return fields.containsKey("reward");
  }

  /** The name of what a solution is measured by: {@code cost} or {@code reward}. */
  public String measure() {
    return maximizes() ? "reward" : "cost";
  }

  /** The cost, or the reward, of the best solution found. */
  public OptionalDouble cost() {
    return number(measure());
  }

  /** The bound that it proved: a lower one on cost, or an upper one on reward. */
  public OptionalDouble provenBound() {
    return number(maximizes() ? "upperBound" : "lowerBound");
  }

  /** Whether the strategy reported its solution as proven optimal. */
  public boolean optimal() {
    return Boolean.TRUE.equals(fields.get("optimal"));
  }

  /** How many moves the solution has. */
  public int steps() {
    return fields.get("actions") instanceof List<?> actions ? actions.size() : 0;
  }

  /** The median time of the repeats, in seconds; 0 if nothing was timed. */
  public double seconds() {
    return number("seconds").orElse(0);
  }

  /** A numeric field by its name in JSON, such as {@code expanded}, if it has a value. */
  public OptionalDouble number(String name) {
    return fields.get(name) instanceof Number number
        ? OptionalDouble.of(number.doubleValue())
        : OptionalDouble.empty();
  }

  /** The figures of the repeats under a name such as {@code samples}; none if there is no list. */
  public double[] numbers(String name) {
    return fields.get(name) instanceof List<?> list
        ? list.stream()
            .filter(Number.class::isInstance)
            .mapToDouble(each -> ((Number) each).doubleValue())
            .toArray()
        : new double[0];
  }

  /** A text field by its name in JSON, such as {@code reason}; empty if it has no value. */
  public String text(String name) {
    return fields.get(name) instanceof String text ? text : "";
  }

  /** All the fields: strings, numbers, booleans, lists, maps and nulls. */
  public Map<String, @Nullable Object> fields() {
    return fields;
  }

  /** The JSON object, on one line. */
  public String json() {
    return Json.writeAscii(fields);
  }
}
