package dev.statespace.lab.internal.plot;

import dev.statespace.internal.settings.Units;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.lab.internal.plot.Plot.Scale;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** An axis's ticks: round values that enclose the data. */
final class Ruler {
  private static final int MOST_STEPS = 7;

  private final Scale scale;
  private final double step;
  private final long first;
  private final long last;

  Ruler(Scale scale, DoubleSummaryStatistics values) {
    this.scale = scale;
    double low = along(values.getMin());
    double high = along(values.getMax());
    double least = (high - low) / (MOST_STEPS - 1);
    step =
        switch (scale) {
          case SECONDS, COUNT, BYTES -> Math.max(1, Math.ceil(least));
          case WHOLE -> round(Math.max(1, least));
          case DECIMAL -> round(Math.max(least, Math.max(1e-3 * Math.abs(high), 1e-12)));
        };
    first = (long) Math.floor(low / step + 1e-9);
    last = Math.max(first + 1, (long) Math.ceil(high / step - 1e-9));
  }

  /** Where a value lies: 0 at the first tick and 1 at the last. */
  double place(double value) {
    return (along(value) / step - (double) first) / (double) (last - first);
  }

  /** The ticks' labels, which are evenly spaced. */
  List<String> labels() {
    return LongStream.rangeClosed(first, last)
        .mapToObj(tick -> label((double) tick * step))
        .toList();
  }

  private double along(double value) {
    return switch (scale) {
      case SECONDS, COUNT -> Math.log10(value);
      case BYTES -> Math.log(value) / Math.log(2);
      case WHOLE, DECIMAL -> value;
    };
  }

  private String label(double along) {
    return switch (scale) {
      case SECONDS -> scaled(along + 6, " µs", " ms", " s");
      case COUNT -> scaled(along, "", "K", "M", "G");
      case BYTES -> Units.describeBytes(1L << (int) along);
      case WHOLE, DECIMAL -> Numbers.format(along);
    };
  }

  private static String scaled(double exponent, String... units) {
    int unit = Math.max(0, Math.min(units.length - 1, (int) exponent / 3));
    return Numbers.format(Math.pow(10, exponent - 3 * unit)) + units[unit];
  }

  /** The least of 1, 2 and 5 times a power of ten that is at least this. */
  private static double round(double least) {
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    return DoubleStream.of(1, 2, 5)
        .map(times -> times * power)
        .filter(round -> round >= least)
        .findFirst()
        .orElse(10 * power);
  }
}
