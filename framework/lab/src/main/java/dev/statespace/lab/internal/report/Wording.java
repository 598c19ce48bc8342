package dev.statespace.lab.internal.report;

import dev.statespace.lab.internal.analysis.Summary;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.plan.Group;
import java.util.List;

/** Sentences that the reports share. */
final class Wording {
  static final String BEST =
      "The best optimal strategy solved the most instances, in the least total time with its setup.";

  private Wording() {}

  /** The settings, once if they are the same for all the tables, or else for each. */
  static List<String> settings(Summary summary) {
    List<Group> groups = summary.tables().stream().map(Table::group).toList();
    List<String> distinct =
        groups.stream().map(each -> each.settings().toString()).distinct().toList();
    return distinct.size() == 1
        ? distinct
        : groups.stream().map(each -> each.puzzle() + ": " + each.settings()).toList();
  }

  /** A user's text without what would break a line or command a terminal. */
  static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
  }
}
