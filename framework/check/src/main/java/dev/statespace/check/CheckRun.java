package dev.statespace.check;

import dev.statespace.Problem;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Queue;

/** One run of the checks, which shares its budget among the instances. */
final class CheckRun {
  /** The part of the budget for a brief look at every instance, which finishes the small ones. */
  private static final double BRIEF_SHARE = 0.4;

  /** The first large instance gets more: one space exhausted is worth more than several samples. */
  private static final double FIRST_SHARE = 0.5;

  /** A stuck call is a fault, where a slow table is only a note, so it is given longer. */
  private static final int CALL_PATIENCE = 5;

  private final CheckSettings settings;
  private final Log log = new Log();
  private final Watchdog watchdog = new Watchdog();

  CheckRun(CheckSettings settings) {
    this.settings = settings;
  }

  CheckReport report() {
    Duration patience = settings.minPatience.multipliedBy(CALL_PATIENCE);
    watchdog.supervise(this::checkAll, Collections.max(List.of(patience, settings.budget)));
    return log.report();
  }

  private void checkAll() {
    Deadline end = Deadline.after(settings.budget);
    try (HeuristicSource heuristics = new HeuristicSource(settings, log)) {
      InstanceCheck.Shared shared =
          new InstanceCheck.Shared(log, watchdog, heuristics, settings.seed, new HashMap<>());
      Queue<InstanceCheck<?>> large = begin(subjects(), shared, end.share(BRIEF_SHARE));
      for (double least = FIRST_SHARE; !large.isEmpty(); least = 0) {
        Deadline share = end.share(Math.max(least, 1.0 / large.size()));
        large.remove().complete(share);
      }
      heuristics.reportUnused();
    }
  }

  private List<CheckedInstance> subjects() {
    if (settings.puzzle != null) {
      return CheckedInstances.of(settings.puzzle, settings, log);
    }
    Problem<?> problem = Objects.requireNonNull(settings.problem);
    String name = problem.getClass().getSimpleName();
    return List.of(new CheckedInstance(name.isEmpty() ? "the problem" : name, problem, null));
  }

  /** Looks briefly at each instance, and gives those that need more. */
  private Queue<InstanceCheck<?>> begin(
      List<CheckedInstance> subjects, InstanceCheck.Shared shared, Deadline deadline) {
    Queue<InstanceCheck<?>> large = new ArrayDeque<>();
    int left = subjects.size();
    for (CheckedInstance subject : subjects) {
      double share = 1.0 / left--;
      Fault.thrownBy(
              () -> {
                InstanceCheck<?> check = new InstanceCheck<>(subject, subject.problem(), shared);
                if (!check.begin(deadline.share(share))) {
                  large.add(check);
                }
              })
          .ifPresent(thrown -> log.crash(subject.name(), "the problem", thrown));
    }
    return large;
  }
}
