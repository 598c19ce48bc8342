package dev.statespace.internal.check;

import dev.statespace.check.Check;
import dev.statespace.check.CheckReport;
import dev.statespace.check.Coverage;
import dev.statespace.check.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one run of the checks has found so far. The watchdog writes to it too. */
final class Log {
  private final Set<Check> applied = EnumSet.of(Check.EXCEPTIONS);
  private final Map<String, Finding> findings = new LinkedHashMap<>();
  private final List<Coverage> coverage = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();

  synchronized void applied(Check check) {
    applied.add(check);
  }

  /** Keeps the first fault of each kind: small instances and short paths are tried first. */
  synchronized void fault(Check check, String instance, Fault fault) {
    applied(check);
    findings.computeIfAbsent(check + " " + fault.kind(), key -> fault.toFinding(check, instance));
  }

  /** Records an exception that no state is to blame for. */
  void crash(String instance, String doing, Throwable thrown) {
    fault(
        Check.EXCEPTIONS,
        instance,
        new Fault(doing + " threw " + thrown).thrownAt(thrown).remedy("mend that line"));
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
    ordered.sort(Comparator.comparing(Finding::check));
    return new CheckReport(ordered, List.copyOf(applied), coverage, List.copyOf(notes));
  }
}
