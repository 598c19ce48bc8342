package dev.statespace.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** What one run of the checks has found so far. The watchdog writes to it too. */
final class Log {
  /**
   * A fault in one of these can set off those after it: a changed state is no longer equal to its
   * copy, a table built on wrong predecessors overestimates, and an overestimate is inconsistent.
   * The other checks follow in their own order.
   */
  private static final List<Check> CAUSES =
      List.of(
          Check.INPUTS,
          Check.IMMUTABILITY,
          Check.DETERMINISM,
          Check.EQUALITY,
          Check.PACKED_FORM,
          Check.SINK,
          Check.THREADS,
          Check.COSTS,
          Check.TRAITS,
          Check.INDEX,
          Check.GOALS,
          Check.PREDECESSORS);

  private static final Comparator<Check> CAUSES_FIRST =
      Comparator.<Check>comparingInt(c -> CAUSES.contains(c) ? CAUSES.indexOf(c) : CAUSES.size())
          .thenComparing(Comparator.naturalOrder());

  private final Set<Check> applied = EnumSet.of(Check.EXCEPTIONS);
  private final Map<String, Finding> findings = new LinkedHashMap<>();
  private final List<Coverage> coverage = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();

  synchronized void applied(Check check) {
    applied.add(check);
  }

  Fault fault(Check check, String instance, String summary) {
    return new Fault(this::add, check, instance, summary);
  }

  /** Keeps the first fault of each kind: small instances and short paths are tried first. */
  synchronized void add(Check check, String kind, Supplier<Finding> finding) {
    applied(check);
    findings.computeIfAbsent(check + " " + kind, key -> finding.get());
  }

  /** Records an exception that no state is to blame for. */
  void crash(String instance, String doing, Throwable thrown) {
    fault(Check.EXCEPTIONS, instance, doing + " threw " + thrown)
        .thrownAt(thrown)
        .remedy("mend that line");
  }

  synchronized void covered(Coverage instance) {
    coverage.add(instance);
  }

  synchronized void note(String note) {
    notes.add(note);
  }

  synchronized boolean hasFindings() {
    return !findings.isEmpty();
  }

  synchronized CheckReport report() {
    List<Finding> ordered = new ArrayList<>(findings.values());
    ordered.sort(Comparator.comparing(Finding::check, CAUSES_FIRST));
    return new CheckReport(ordered, List.copyOf(applied), coverage, List.copyOf(notes));
  }
}
