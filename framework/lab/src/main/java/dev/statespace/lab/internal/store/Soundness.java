package dev.statespace.lab.internal.store;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells a line that a comparison could have written from one that is JSON, but damaged. */
final class Soundness {
  /** More decimal places than any double has; a number with millions could not be printed. */
  private static final int LARGEST_SCALE = 400;

  private Soundness() {}

  static boolean isSound(CellRecord result) {
    // A strategy may count downward.
    Map<String, @Nullable Object> measured = new HashMap<>(result.fields());
    if (measured.get("counters") instanceof Map<?, ?> counters
        && counters.values().stream()
            .allMatch(count -> count instanceof Long || count instanceof Integer)) {
      measured.remove("counters");
    }
    if (result.maximizes()) {
      List.of("reward", "upperBound", "improvements")
          .forEach(key -> measured.computeIfPresent(key, (same, value) -> unsigned(value)));
    }
    return hasOnlyMeasurements(measured)
        && neededNumbers(result).stream().allMatch(key -> result.number(key).isPresent());
  }

  /** The numbers in a value that may have either sign, without their signs. */
  private static @Nullable Object unsigned(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return unsigned(map.values());
    }
    if (value instanceof Collection<?> values) {
      return values.stream().map(Soundness::unsigned).toList();
    }
    if (value instanceof BigDecimal decimal) {
      return decimal.abs();
    }
    return value instanceof Number number ? (Object) Math.abs(number.doubleValue()) : value;
  }

  /** A missing one would count as zero, and so win the race or start a dispute. */
  private static List<String> neededNumbers(CellRecord result) {
    return switch (result.outcome()) {
      case SOLVED -> List.of("seconds", "expanded", "stored", result.measure());
      case NONE_WITHIN_BOUND -> List.of("seconds", "expanded", "stored", "bound");
      case UNSOLVABLE, LIMIT_REACHED -> List.of("seconds", "expanded", "stored");
      case SKIPPED, ERROR -> List.of();
    };
  }

  /** Whether every number in it, at any depth, is finite and zero or more. */
  private static boolean hasOnlyMeasurements(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return hasOnlyMeasurements(map.values());
    }
    if (value instanceof Collection<?> values) {
      return values.stream().allMatch(Soundness::hasOnlyMeasurements);
    }
    if (value instanceof BigDecimal decimal && Math.abs((long) decimal.scale()) > LARGEST_SCALE) {
      return false;
    }
    return !(value instanceof Number number)
        || (Double.isFinite(number.doubleValue()) && number.doubleValue() >= 0);
  }
}
