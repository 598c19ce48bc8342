package dev.statespace.lab;

import dev.statespace.lab.internal.store.CellRecord;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What happened in one cell: one line of {@code results.jsonl}. */
public final class Result {
  private final CellRecord line;

  Result(CellRecord line) {
    this.line = line;
  }

  /** The strategy that ran; under {@code auto}, the one chosen. */
  public String strategy() {
    return line.text("strategy");
  }

  /** The heuristic; {@code none} for a strategy that uses none. */
  public String heuristic() {
    return line.text("heuristic");
  }

  /** How it ended, such as {@code solved}, {@code limit-reached} or {@code error}. */
  public String outcome() {
    return line.text("outcome");
  }

  /** The cost, or the reward, of the best solution found. */
  public OptionalDouble cost() {
    return line.cost();
  }

  /** How many moves the solution has. */
  public int steps() {
    return line.steps();
  }

  /** The median time of the repeats, in seconds; 0 if nothing was timed. */
  public double seconds() {
    return line.seconds();
  }

  /** A numeric field by its name in JSON, such as {@code expanded}, if it has a value. */
  public OptionalDouble number(String name) {
    return line.number(name);
  }

  /** A text field by its name in JSON, such as {@code instance}; empty if it has no value. */
  public String text(String name) {
    return line.text(name);
  }

  /** All the fields: strings, numbers, booleans, lists, maps and nulls. */
  public Map<String, @Nullable Object> fields() {
    return line.fields();
  }

  /** The JSON object, on one line. */
  public String json() {
    return line.json();
  }

  @Override
  public String toString() {
    return json();
  }
}
