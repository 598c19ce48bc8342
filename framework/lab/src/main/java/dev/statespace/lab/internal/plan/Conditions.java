package dev.statespace.lab.internal.plan;

import dev.statespace.UsageException;
import dev.statespace.config.SearchOptions;
import dev.statespace.internal.settings.Units;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.internal.wording.Suggestions;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The limits and the method under which cells are measured, and which instances are.
 *
 * @param chosen the flags' texts by their long names; what is missing has its default
 */
public record Conditions(Map<String, String> chosen) implements Serializable {
  /** The keys that a configuration and the environment can set too. */
  public static final List<String> LIMITS =
      List.of("timeout", "max-expansions", "max-memory", "max-cost");

  /** Every key. */
  public static final List<String> KEYS =
      Stream.concat(
              LIMITS.stream(),
              Stream.of("threads", "repeats", "warmup", "heap", "instances", "sample", "seed"))
          .toList();

  private static final Map<String, String> DEFAULTS =
      Map.of("timeout", "10s", "threads", "1", "repeats", "3", "warmup", "500ms", "seed", "1");
  private static final int MOST_REPEATS = 10_000;
  private static final long SMALLEST_HEAP = 16L << 20;

  public Conditions {
    chosen = Map.copyOf(chosen);
  }

  /** Throws a {@link UsageException} if a key is unknown or a text does not fit it. */
  public void check() {
    for (String key : chosen.keySet()) {
      if (!KEYS.contains(key)) {
        throw new UsageException(Suggestions.unknown("setting", key, KEYS));
      }
    }
    values();
    selection();
  }

  /** The limits and the threads of each search. */
  public SearchOptions options() {
    SearchOptions options = SearchOptions.none();
    for (String key : SearchOptions.KEYS) {
      if (text(key).isPresent()) {
        options = options.with(key, text(key).get());
      }
    }
    return options;
  }

  public Duration timeout() {
    return options().timeout().orElseThrow();
  }

  public int threads() {
    return options().threads().orElseThrow();
  }

  /** How many runs of each cell are timed. */
  public int repeats() {
    return (int) Units.count(text("repeats").orElseThrow(), 1, MOST_REPEATS);
  }

  /** How long a new worker JVM searches before anything is timed. */
  public Duration warmup() {
    return Units.duration(text("warmup").orElseThrow());
  }

  /** A worker's heap in bytes, if it was chosen. */
  public Optional<Long> heap() {
    Optional<Long> bytes = text("heap").map(Units::bytes);
    if (bytes.orElse(SMALLEST_HEAP) < SMALLEST_HEAP) {
      throw Units.mismatch("a size from 16m up", text("heap").orElseThrow());
    }
    return bytes;
  }

  public Selection selection() {
    return new Selection(
        text("instances").map(Selection::ranges).orElse(List.of()),
        text("sample").map(text -> Units.count(text, 1, Integer.MAX_VALUE)).orElse(Long.MAX_VALUE),
        Selection.seed(text("seed").orElseThrow()));
  }

  /** Whatever bears on a measurement, by name: times in seconds, and sizes in bytes. */
  public Map<String, BigDecimal> values() {
    Map<String, BigDecimal> values = new LinkedHashMap<>();
    BiConsumer<String, Number> put =
        (key, value) -> values.put(key, new BigDecimal(Numbers.format(value.doubleValue())));
    put.accept("timeout", (double) timeout().toNanos() / 1e9);
    options().maxExpansions().ifPresent(count -> put.accept("max-expansions", count));
    options().maxMemory().ifPresent(bytes -> put.accept("max-memory", bytes));
    options().maxCost().ifPresent(cost -> put.accept("max-cost", cost));
    put.accept("threads", threads());
    put.accept("repeats", repeats());
    put.accept("warmup", (double) warmup().toNanos() / 1e9);
    heap().ifPresent(bytes -> put.accept("heap", bytes));
    return values;
  }

  /** The same as they were written, for a person to read. */
  @Override
  public String toString() {
    return values().keySet().stream()
        .map(key -> key + " " + text(key).orElseThrow())
        .collect(Collectors.joining(", "));
  }

  private Optional<String> text(String key) {
    return Optional.ofNullable(chosen.getOrDefault(key, DEFAULTS.get(key)));
  }
}
