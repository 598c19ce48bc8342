package dev.statespace.lab.internal.plan;

import dev.statespace.internal.settings.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Which of a puzzle's instances to run.
 *
 * @param ranges of their numbers, from 1; none means all
 * @param sample the most to draw from those
 * @param seed of that draw
 */
public record Selection(List<Range> ranges, long sample, long seed) {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?: *(?:\\.\\.|-) *(\\d{1,9}))?");

  record Range(int first, int last) {}

  /** The chosen ones, in their order. With the same seed, a larger sample holds a smaller one. */
  public <T> List<T> among(List<T> instances) {
    List<Integer> chosen = new ArrayList<>();
    for (int i = 0; i < instances.size(); i++) {
      if (includes(i + 1)) {
        chosen.add(i);
      }
    }
    // Random's first draws are alike for nearby seeds, and people choose 1, 2, 3.
    Collections.shuffle(chosen, new Random(new SplittableRandom(seed).nextLong()));
    return chosen.stream().limit(sample).sorted().map(instances::get).toList();
  }

  public static long seed(String text) {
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

  static List<Range> ranges(String text) {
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
