package dev.statespace.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * One way of getting an answer, timed against the fastest of some others.
 *
 * @param name its row in the table
 * @param target the most that the ratio should be
 * @param sides the way that is judged, and then the others
 */
record Ratio(String name, double target, List<Side> sides) {
  /**
   * One way.
   *
   * @param name what the table calls it
   * @param setUp reads the instance, untimed, in the JVM that will time this side alone
   */
  record Side(String name, Supplier<Solver> setUp) {}

  Ratio(String name, double target, Side... sides) {
    this(name, target, List.of(sides));
  }

  /** A row of Markdown, given each side's time. */
  String row(double[] millis) {
    int rival = 1;
    for (int side = 2; side < millis.length; side++) {
      rival = millis[side] < millis[rival] ? side : rival;
    }
    return String.format(
        Locale.ROOT,
        "| %s | %.4g | %s | %.4g | %.2f | %s |",
        name,
        millis[0],
        sides.get(rival).name(),
        millis[rival],
        millis[0] / millis[rival],
        target);
  }
}
