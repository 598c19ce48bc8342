package dev.statespace.lab.internal.report;

import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Race;
import dev.statespace.lab.internal.analysis.Series;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.plan.Group;
import java.util.List;

/** What every report opens with. */
final class Preface {
  private Preface() {}

  /** For each puzzle, the strategy to pick and the reason, or why there is none. */
  static List<String> picks(Conclusions summary) {
    return summary.verdicts().stream()
        .map(verdict -> verdict.table().group().puzzle() + ": " + pick(verdict.race()))
        .toList();
  }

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
    return summary.tables().stream().anyMatch(table -> table.group().quick())
        ? List.of(
            "A quick look, in one JVM a puzzle. Name a puzzle and its inputs to measure with care.")
        : List.of();
  }

  private static String pick(Race race) {
    if (race.leader().isEmpty()) {
      return "no pick: no optimal strategy has an undisputed answer";
    }
    Series leader = race.leader().get();
    String solved = "answered " + leader.solved() + " of " + leader.results().size();
    if (race.runnerUp().isEmpty()) {
      return leader.name() + " " + solved + ", and has no optimal rival";
    }
    Series rival = race.runnerUp().get();
    boolean answeredMore = rival.solved() < leader.solved();
    String counts = solved + ", and " + rival.name() + " " + rival.solved();
    if (race.winner().isPresent()) {
      String speed =
          Figures.rough(race.against(rival).orElseThrow().mean())
              + " times faster than "
              + rival.name();
      return "pick " + leader.name() + ": " + (answeredMore ? counts : speed);
    }
    String doubt =
        race.disturbance().isPresent()
            ? "the machine was busy: a strategy had the processor for only "
                + Figures.percent(race.disturbance().getAsDouble())
                + " of its time"
            : race.isTooShort(rival)
                ? "the runs are too short to time; try larger instances, with generate and --input"
                : "that may be noise";
    return "no winner; "
        + leader.name()
        + " "
        + (answeredMore ? counts : "is ahead of " + rival.name())
        + ", but "
        + doubt;
  }
}
