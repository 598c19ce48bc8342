package dev.statespace.check;

import java.util.List;

/**
 * What a {@link Checker} found, and how hard it looked.
 *
 * @param findings one counterexample for each kind of fault
 * @param checks the checks that applied to this plugin, in the order of {@link Check}
 * @param coverage how much of each instance was checked
 * @param notes what was left out, and why
 */
public record CheckReport(
    List<Finding> findings, List<Check> checks, List<Coverage> coverage, List<String> notes) {
  /** Copies the lists. */
  public CheckReport {
    findings = List.copyOf(findings);
    checks = List.copyOf(checks);
    coverage = List.copyOf(coverage);
    notes = List.copyOf(notes);
  }

  /** Whether no fault was found. */
  public boolean passed() {
    return findings.isEmpty();
  }

  /** The findings of one check. */
  public List<Finding> findings(Check check) {
    return findings.stream().filter(finding -> finding.check() == check).toList();
  }

  /** The report as {@code statespace check} prints it. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    coverage.forEach(instance -> text.append(instance).append('\n'));
    notes.forEach(note -> text.append("note: ").append(note).append('\n'));
    text.append('\n');
    for (Check check : checks) {
      text.append(findings(check).isEmpty() ? "ok     " : "FAULT  ");
      text.append(check.claim()).append('\n');
    }
    for (int i = 0; i < findings.size(); i++) {
      text.append("\nFault ").append(i + 1).append(": ").append(findings.get(i));
    }
    String count = findings.size() == 1 ? "1 fault" : findings.size() + " faults";
    return text.append('\n').append(passed() ? "No fault" : count).append(" found.\n").toString();
  }
}
