package dev.statespace.cli.internal.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The states at each depth as bars. A deep space is drawn with several depths to a bar. */
final class BarChart {
  private static final int MOST_BARS = 100;
  private static final int LONGEST_BAR = 50;

  /** Zero to seven eighths of a block. */
  private static final List<String> EIGHTHS = List.of("", "▏", "▎", "▍", "▌", "▋", "▊", "▉");

  private record Bar(String depths, long states) {}

  private BarChart() {}

  static String of(List<Long> layers) {
    List<Bar> bars = bars(layers);
    long most = 1;
    int depthWidth = "depth".length();
    for (Bar bar : bars) {
      most = Math.max(most, bar.states());
      depthWidth = Math.max(depthWidth, bar.depths().length());
    }
    int countWidth = Math.max("states".length(), number(most).length());
    String columns = "%" + depthWidth + "s  %" + countWidth + "s";
    StringBuilder chart = new StringBuilder(columns.formatted("depth", "states")).append('\n');
    for (Bar bar : bars) {
      int eighths = (int) Math.max(1, Math.round(8.0 * LONGEST_BAR * bar.states() / most));
      chart.append(columns.formatted(bar.depths(), number(bar.states()))).append("  ");
      chart.append("█".repeat(eighths / 8)).append(EIGHTHS.get(eighths % 8)).append('\n');
    }
    return chart.toString();
  }

  static String number(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  private static List<Bar> bars(List<Long> layers) {
    int span = (layers.size() + MOST_BARS - 1) / MOST_BARS;
    List<Bar> bars = new ArrayList<>();
    for (int first = 0; first < layers.size(); first += span) {
      int last = Math.min(first + span, layers.size()) - 1;
      long states = layers.subList(first, last + 1).stream().mapToLong(Long::longValue).sum();
      bars.add(new Bar(first + (last > first ? "-" + last : ""), states));
    }
    return bars;
  }
}
