package dev.statespace.lab;

import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Incident;
import dev.statespace.lab.internal.report.TerminalReport;
import java.util.List;

/** What a comparison found. */
public final class Report {
  private final Conclusions summary;

  Report(Conclusions summary) {
    this.summary = summary;
  }

  /** One result a cell, by puzzle, then pairing, then instance. */
  public List<Result> results() {
    return summary.tables().stream()
        .flatMap(table -> table.results().stream())
        .map(Result::new)
        .toList();
  }

  /** Each answer that another strategy or the input contradicts, in words. There should be none. */
  public List<String> disputes() {
    return findings(Incident.Kind.DISPUTE);
  }

  /** What threw, hung, exited or filled the heap, in words. */
  public List<String> errors() {
    return findings(Incident.Kind.ERROR);
  }

  /** A table a puzzle, what went wrong, and the leaders as TOML, for a terminal. */
  public String text() {
    return TerminalReport.of(summary);
  }

  private List<String> findings(Incident.Kind kind) {
    return summary.findings(kind).stream().map(Incident::toString).toList();
  }
}
