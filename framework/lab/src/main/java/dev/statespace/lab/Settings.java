package dev.statespace.lab;

import static java.util.Objects.requireNonNull;

import dev.statespace.UsageException;
import dev.statespace.config.SearchOptions;
import dev.statespace.internal.settings.Units;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.internal.wording.Suggestions;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The limits and the method under which cells are measured. They are immutable, and each is set by
 * its name on the command line: {@code Settings.defaults().with("timeout", "2s")}.
 */
public final class Settings implements Serializable {
  /** The names that {@link #with} accepts. */
  public static final List<String> KEYS =
      List.of(
          "timeout",
          "max-expansions",
          "max-memory",
          "max-cost",
          "threads",
          "repeats",
          "warmup",
          "heap");

  private static final long serialVersionUID = 1L;
  private static final int MOST_REPEATS = 10_000;
  private static final long SMALLEST_HEAP = 16L << 20;
  private static final Map<String, Number> DEFAULTS =
      Map.of(
          "timeout",
          Duration.ofSeconds(10).toNanos(),
          "threads",
          1L,
          "repeats",
          3L,
          "warmup",
          Duration.ofMillis(500).toNanos());

  private final Map<String, Number> chosen;

  private Settings(Map<String, Number> chosen) {
    this.chosen = chosen;
  }

  /** Ten seconds a run, one thread, half a second of warm-up and three repeats. */
  public static Settings defaults() {
    return new Settings(Map.of());
  }

  /**
   * These settings with one changed.
   *
   * @throws UsageException if the key is unknown or the text does not fit it
   */
  public Settings with(String key, String text) {
    return new Settings(Map.of(key, parse(key, text))).orElse(this);
  }

  /** What was set here, and the others' choices for the rest. */
  public Settings orElse(Settings others) {
    Map<String, Number> merged = new HashMap<>(others.chosen);
    merged.putAll(chosen);
    return new Settings(merged);
  }

  /** The four limits among some options; nothing else is set. */
  public static Settings limitsOf(SearchOptions options) {
    Map<String, Number> limits = new HashMap<>();
    options.timeout().ifPresent(time -> limits.put("timeout", time.toNanos()));
    options.maxExpansions().ifPresent(count -> limits.put("max-expansions", count));
    options.maxMemory().ifPresent(bytes -> limits.put("max-memory", bytes));
    options.maxCost().ifPresent(cost -> limits.put("max-cost", cost));
    return new Settings(limits);
  }

  /** The limit on each run's time. */
  public Duration timeout() {
    return Duration.ofNanos(whole("timeout").orElseThrow());
  }

  /** The limit on each run's expansions. */
  public Optional<Long> maxExpansions() {
    return whole("max-expansions");
  }

  /** The limit on the bytes in a search's own structures. */
  public Optional<Long> maxMemory() {
    return whole("max-memory");
  }

  /** The most that a solution may cost. */
  public Optional<Double> maxCost() {
    return find("max-cost").map(Number::doubleValue);
  }

  /** How many threads one search may use. */
  public int threads() {
    return whole("threads").orElseThrow().intValue();
  }

  /** How many runs of each cell are timed. */
  public int repeats() {
    return whole("repeats").orElseThrow().intValue();
  }

  /** How long a new worker JVM searches before anything is timed. */
  public Duration warmup() {
    return Duration.ofNanos(whole("warmup").orElseThrow());
  }

  /** A worker's heap in bytes. If it is not set, a worker has the same as this JVM. */
  public Optional<Long> heap() {
    return whole("heap");
  }

  /** Every setting that has a value, by name: times in seconds, and sizes in bytes. */
  public Map<String, BigDecimal> values() {
    Map<String, BigDecimal> values = new LinkedHashMap<>();
    for (String key : KEYS) {
      double unit = key.equals("timeout") || key.equals("warmup") ? 1e9 : 1;
      find(key)
          .map(value -> new BigDecimal(Numbers.format(value.doubleValue() / unit)))
          .ifPresent(value -> values.put(key, value));
    }
    return values;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings settings && chosen.equals(settings.chosen);
  }

  @Override
  public int hashCode() {
    return chosen.hashCode();
  }

  /** The settings for a person to read. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ").add("timeout " + Units.describe(timeout()));
    maxExpansions().ifPresent(count -> text.add("max-expansions " + count));
    maxMemory().ifPresent(bytes -> text.add("max-memory " + Units.describeBytes(bytes)));
    maxCost().ifPresent(cost -> text.add("max-cost " + Numbers.format(cost)));
    text.add("threads " + threads()).add("repeats " + repeats());
    text.add("warmup " + Units.describe(warmup()));
    heap().ifPresent(bytes -> text.add("heap " + Units.describeBytes(bytes)));
    return text.toString();
  }

  private Optional<Long> whole(String key) {
    return find(key).map(Number::longValue);
  }

  private Optional<Number> find(String key) {
    return Optional.ofNullable(chosen.getOrDefault(key, DEFAULTS.get(key)));
  }

  private static Number parse(String key, String text) {
    return switch (key) {
      case "timeout", "max-expansions", "max-memory", "max-cost" ->
          requireNonNull(limitsOf(SearchOptions.none().with(key, text)).chosen.get(key));
      case "threads" -> Long.valueOf(SearchOptions.none().with(key, text).threads().orElseThrow());
      case "warmup" -> Long.valueOf(Units.duration(text).toNanos());
      case "repeats" -> Long.valueOf(Units.count(text, 1, MOST_REPEATS));
      case "heap" -> {
        long bytes = Units.bytes(text);
        if (bytes < SMALLEST_HEAP) {
          throw Units.mismatch("a size from 16m up", text);
        }
        yield Long.valueOf(bytes);
      }
      default -> throw new UsageException(Suggestions.unknown("setting", key, KEYS));
    };
  }
}
