package dev.statespace.config;

import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.UsageException;
import dev.statespace.internal.settings.Place;
import dev.statespace.internal.settings.Units;
import dev.statespace.internal.wording.Suggestions;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Puzzle;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The choices that code, a flag, the environment or a {@link Configuration} makes for a search,
 * each under its long name and each optional. They are immutable.
 */
public final class SearchOptions {
  /** The names that {@link #with} accepts. */
  public static final List<String> KEYS =
      List.of(
          "strategy",
          "heuristic",
          "timeout",
          "max-expansions",
          "max-memory",
          "max-cost",
          "threads",
          "format");

  private static final List<String> FORMATS = List.of("answer", "steps", "json");
  private static final String CODE = "code";
  private static final int MOST_THREADS = 4096;
  private static final SearchOptions NONE = new SearchOptions(Map.of());

  private record Choice(Object value, String text, String origin, @Nullable Place place) {}

  private final Map<String, Choice> choices;

  private SearchOptions(Map<String, Choice> choices) {
    this.choices = choices;
  }

  /** No choices. */
  public static SearchOptions none() {
    return NONE;
  }

  /**
   * The choices in system properties such as {@code statespace.max-cost}, or else in environment
   * variables such as {@code STATESPACE_MAX_COST}. An empty one makes no choice.
   *
   * @throws UsageException if a value does not fit
   */
  public static SearchOptions fromEnvironment() {
    SearchOptions options = NONE;
    for (String key : KEYS) {
      String property = "statespace." + key;
      String variable = "STATESPACE_" + key.toUpperCase(Locale.ROOT).replace('-', '_');
      String text = System.getProperty(property, "");
      String origin = "system property " + property;
      if (text.isBlank()) {
        text = Objects.requireNonNullElse(System.getenv(variable), "");
        origin = "environment variable " + variable;
      }
      options = text.isBlank() ? options : options.with(key, text.strip(), origin);
    }
    return options;
  }

  /**
   * These choices and one more, written as on the command line: {@code with("timeout", "10s")}.
   *
   * @throws UsageException if the key is unknown or the text does not fit it
   */
  public SearchOptions with(String key, String text) {
    return with(key, new Choice(parse(key, text), text, CODE, null));
  }

  /** The same, with where the choice was made, such as a flag's name, which errors then give. */
  public SearchOptions with(String key, String text, String origin) {
    try {
      return with(key, new Choice(parse(key, text), text, origin, null));
    } catch (UsageException e) {
      throw new UsageException(origin + ": " + e.getMessage());
    }
  }

  SearchOptions with(String key, String text, Place place) {
    return with(key, new Choice(parse(key, text), text, place.toString(), place));
  }

  private SearchOptions with(String key, Choice choice) {
    return new SearchOptions(Map.of(key, choice)).orElse(this);
  }

  /** A choice as it was written, if it was made. */
  public Optional<String> text(String key) {
    Choice choice = choices.get(key);
    return choice == null ? Optional.empty() : Optional.of(choice.text());
  }

  /**
   * Where a choice was made, in words: in code, a flag, a property, a variable or a file's line.
   */
  public Optional<String> origin(String key) {
    return Optional.ofNullable(choices.get(key)).map(Choice::origin);
  }

  /** These choices, and the others' where these make none. */
  public SearchOptions orElse(SearchOptions others) {
    Map<String, Choice> merged = new HashMap<>(others.choices);
    merged.putAll(choices);
    return new SearchOptions(merged);
  }

  /** The chosen strategy, or else {@code auto}. */
  public SearchStrategy strategy(Catalog catalog) {
    try {
      return catalog.strategy(get("strategy", String.class).orElse("auto"));
    } catch (UsageException e) {
      throw located("strategy", e);
    }
  }

  /** The chosen heuristic, or else the one that the puzzle prefers for the problem. */
  public Configured<HeuristicFactory> heuristic(
      Catalog catalog, Puzzle puzzle, Problem<?> problem) {
    Optional<Configured<HeuristicFactory>> chosen = heuristic(catalog, puzzle);
    return chosen.isPresent()
        ? chosen.get()
        : catalog.heuristic(puzzle, puzzle.preferredHeuristic(problem));
  }

  /** The chosen heuristic. */
  public Optional<Configured<HeuristicFactory>> heuristic(Catalog catalog, Puzzle puzzle) {
    Optional<String> label = get("heuristic", String.class);
    try {
      return label.isEmpty()
          ? Optional.empty()
          : Optional.of(catalog.heuristic(puzzle, label.get()));
    } catch (UsageException e) {
      throw located("heuristic", e);
    }
  }

  /** The limit on each search's time. */
  public Optional<Duration> timeout() {
    return get("timeout", Duration.class);
  }

  /** The limit on each search's expansions. */
  public Optional<Long> maxExpansions() {
    return get("max-expansions", Long.class);
  }

  /** The limit on memory, in bytes. */
  public Optional<Long> maxMemory() {
    return get("max-memory", Long.class);
  }

  /** The most that a solution may cost. */
  public Optional<Double> maxCost() {
    return get("max-cost", Double.class);
  }

  /** How many threads may work at once. */
  public Optional<Integer> threads() {
    return get("threads", Integer.class);
  }

  /** How results are printed: {@code answer}, {@code steps} or {@code json}. */
  public Optional<String> format() {
    return get("format", String.class);
  }

  /** The search under these limits and with this number of threads. */
  public <S extends State> Search<S> limit(Search<S> search) {
    Search<S> limited = search;
    if (timeout().isPresent()) {
      limited = limited.timeout(timeout().get());
    }
    if (maxExpansions().isPresent()) {
      limited = limited.maxExpansions(maxExpansions().get());
    }
    if (maxMemory().isPresent()) {
      limited = limited.maxMemory(maxMemory().get());
    }
    if (maxCost().isPresent()) {
      limited = limited.maxCost(maxCost().get());
    }
    return threads().isPresent() ? limited.threads(threads().get()) : limited;
  }

  /** The choices made, in the order of their keys. */
  @Override
  public String toString() {
    Map<String, Object> values = new TreeMap<>();
    choices.forEach((key, choice) -> values.put(key, choice.value()));
    return values.toString();
  }

  private static Object parse(String key, String text) {
    return switch (key) {
      case "strategy", "heuristic" -> text;
      case "timeout" -> Units.duration(text);
      case "max-expansions" -> Long.valueOf(Units.count(text, 0, Long.MAX_VALUE));
      case "max-memory" -> Long.valueOf(Units.bytes(text));
      case "max-cost" -> Double.valueOf(Units.cost(text));
      case "threads" -> Integer.valueOf((int) Units.count(text, 1, MOST_THREADS));
      case "format" -> {
        if (!FORMATS.contains(text)) {
          throw new UsageException(Suggestions.unknown("format", text, FORMATS));
        }
        yield text;
      }
      default -> throw new UsageException(Suggestions.unknown("option", key, KEYS));
    };
  }

  private <T> Optional<T> get(String key, Class<T> type) {
    Choice choice = choices.get(key);
    return choice == null ? Optional.empty() : Optional.of(type.cast(choice.value()));
  }

  /** A name is looked up long after it was chosen, but its error still says where that was. */
  RuntimeException located(String key, UsageException failure) {
    Choice choice = choices.get(key);
    if (choice == null || choice.origin().equals(CODE)) {
      return failure;
    }
    Place place = choice.place();
    return place == null
        ? new UsageException(choice.origin() + ": " + failure.getMessage())
        : place.error(String.valueOf(failure.getMessage()));
  }
}
