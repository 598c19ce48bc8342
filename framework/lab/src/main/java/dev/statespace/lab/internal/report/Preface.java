package dev.statespace.lab.internal.report;

import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Race;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.plan.Group;
import dev.statespace.lab.internal.store.CellRecord;
import java.util.ArrayList;
import java.util.List;

/** Sentences that the reports share. */
final class Preface {
  static final String BEST =
      "The leader is the optimal strategy that solved the most instances, in the least time with its setup.";

  static final String TIED =
      "It is the best only if the 95% interval of each rival's time over its own lies above "
          + Race.MARGIN
          + ".";

  private Preface() {}

  /** The settings, once if they are the same for all the tables, or else for each. */
  static List<String> settings(Conclusions summary) {
    List<Group> groups = summary.tables().stream().map(Table::group).toList();
    List<String> distinct =
        groups.stream().map(each -> each.settings().toString()).distinct().toList();
    return distinct.size() == 1
        ? distinct
        : groups.stream().map(each -> each.puzzle() + ": " + each.settings()).toList();
  }

  /** What a reader must know before trusting the times. */
  static List<String> caveats(Conclusions summary) {
    List<String> caveats = new ArrayList<>();
    if (summary.tables().stream().anyMatch(table -> table.group().quick())) {
      caveats.add(
          "A quick look, in one JVM a puzzle. Name a puzzle and its inputs to measure with care.");
    }
    List<CellRecord> timed =
        summary.tables().stream()
            .flatMap(table -> table.results().stream())
            .filter(result -> result.number("cpuSeconds").isPresent())
            .toList();
    double wall = timed.stream().mapToDouble(CellRecord::seconds).sum();
    double share =
        timed.stream().mapToDouble(each -> each.number("cpuSeconds").orElse(0)).sum() / wall;
    if (wall > 0.1 && share < 0.7) {
      caveats.add(
          "The searches had the processor for only "
              + Figures.percent(share)
              + " of their time: the machine was busy, or was collecting garbage.");
    }
    return caveats;
  }
}
