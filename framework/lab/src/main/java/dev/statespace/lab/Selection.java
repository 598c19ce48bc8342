package dev.statespace.lab;

import dev.statespace.UsageException;
import dev.statespace.internal.settings.Units;
import dev.statespace.internal.wording.Suggestions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which of a puzzle's instances to run: all, unless ranges or a sample narrow them. It is
 * immutable, and is set by the names on the command line: {@code Selection.all().with("instances",
 * "1..20")}.
 */
public final class Selection {
  /** The names that {@link #with} accepts. */
  public static final List<String> KEYS = List.of("instances", "sample", "seed");

  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?: *(?:\\.\\.|-) *(\\d{1,9}))?");

  private record Range(int first, int last) {}

  private final List<Range> ranges;
  private final @Nullable Long sample;
  private final @Nullable Long seed;

  private Selection(List<Range> ranges, @Nullable Long sample, @Nullable Long seed) {
    this.ranges = ranges;
    this.sample = sample;
    this.seed = seed;
  }

  /** Every instance. */
  public static Selection all() {
    return new Selection(List.of(), null, null);
  }

  /**
   * This selection with one key changed: {@code instances}, numbers from 1 as in {@code 1..10,15};
   * {@code sample}, how many of those to draw; or the {@code seed} of that draw.
   *
   * @throws UsageException if the key is unknown or the text does not fit it
   */
  public Selection with(String key, String text) {
    return switch (key) {
      case "instances" -> new Selection(ranges(text), sample, seed);
      case "sample" -> new Selection(ranges, Units.count(text, 1, Integer.MAX_VALUE), seed);
      case "seed" -> new Selection(ranges, sample, seed(text));
      default -> throw new UsageException(Suggestions.unknown("setting", key, KEYS));
    };
  }

  /** What was set here, and the other's choices for the rest. */
  public Selection orElse(Selection other) {
    return new Selection(
        ranges.isEmpty() ? other.ranges : ranges,
        sample == null ? other.sample : sample,
        seed == null ? other.seed : seed);
  }

  /** The chosen ones, in their order. With the same seed, a larger sample holds a smaller one. */
  public <T> List<T> among(List<T> instances) {
    List<Integer> chosen = new ArrayList<>();
    for (int i = 0; i < instances.size(); i++) {
      if (includes(i + 1)) {
        chosen.add(i);
      }
    }
    // Random's first draws are alike for nearby seeds, and people choose 1, 2, 3.
    Collections.shuffle(
        chosen, new Random(new SplittableRandom(seed == null ? 1 : seed).nextLong()));
    return chosen.stream()
        .limit(sample == null ? chosen.size() : sample)
        .sorted()
        .map(instances::get)
        .toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Selection that
        && ranges.equals(that.ranges)
        && Objects.equals(sample, that.sample)
        && Objects.equals(seed, that.seed);
  }

  @Override
  public int hashCode() {
    return Objects.hash(ranges, sample, seed);
  }

  static long seed(String text) {
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException notANumber) {
      throw Units.mismatch("a whole number", text);
    }
  }

  private boolean includes(int number) {
    return ranges.isEmpty()
        || ranges.stream().anyMatch(range -> range.first <= number && number <= range.last);
  }

  private static List<Range> ranges(String text) {
    List<Range> ranges = new ArrayList<>();
    for (String part : text.split(",", -1)) {
      Matcher ends = RANGE.matcher(part.strip());
      int first = ends.matches() ? Integer.parseInt(ends.group(1)) : 0;
      int last = first == 0 || ends.group(2) == null ? first : Integer.parseInt(ends.group(2));
      if (first == 0 || last < first) {
        throw Units.mismatch("numbers from 1 and rising ranges, as in 1..10,15", text);
      }
      ranges.add(new Range(first, last));
    }
    return ranges;
  }
}
