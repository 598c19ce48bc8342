package dev.statespace.lab;

import dev.statespace.lab.internal.analysis.Finding;
import dev.statespace.lab.internal.analysis.Summary;
import dev.statespace.lab.internal.report.TextReport;
import java.util.List;

/** What a comparison found. */
public final class Report {
  private final Summary summary;

  Report(Summary summary) {
    this.summary = summary;
  }

  /** One result a cell, by puzzle, then pairing, then instance. */
  public List<Result> results() {
    return summary.tables().stream().flatMap(table -> table.results().stream()).toList();
  }

  /** Each answer that another strategy or the input contradicts, in words. There should be none. */
  public List<String> disputes() {
    return findings(Finding.Kind.DISPUTE);
  }

  /** What threw, hung, exited or filled the heap, in words. */
  public List<String> errors() {
    return findings(Finding.Kind.ERROR);
  }

  /** The best optimal strategy for each puzzle, as lines for {@code statespace.toml}. */
  public String recommendation() {
    return summary.configuration();
  }

  /** A table a puzzle, what went wrong, and the {@link #recommendation()}, for a terminal. */
  public String text() {
    return TextReport.of(summary);
  }

  private List<String> findings(Finding.Kind kind) {
    return summary.findings(kind).stream().map(Finding::toString).toList();
  }
}
