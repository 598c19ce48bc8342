package dev.statespace.lab.internal.report;

import dev.statespace.internal.wording.SafeText;
import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Incident;
import dev.statespace.lab.internal.analysis.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The report for a terminal. */
public final class TerminalReport {
  private static final int MOST_LISTED = 20;

  private TerminalReport() {}

  /** The picks, the tables, what could not run or went wrong, then the lines to paste. */
  public static String of(Conclusions summary) {
    List<String> lines = new ArrayList<>(Preface.picks(summary));
    lines.add("");
    lines.add("Machine: " + summary.machine().summary());
    Preface.settings(summary).forEach(settings -> lines.add("Settings: " + settings));
    lines.addAll(Preface.caveats(summary));
    for (Verdict verdict : summary.verdicts()) {
      ReportTables sheets = new ReportTables(verdict);
      for (ReportTable sheet : verdict.table().group().quick() ? sheets.summary() : sheets.all()) {
        lines.addAll(List.of("", sheet.title() + ": " + sheet.caption()));
        lines.addAll(aligned(sheet));
      }
    }
    for (Incident.Kind kind :
        List.of(Incident.Kind.SKIP, Incident.Kind.ERROR, Incident.Kind.DISPUTE)) {
      lines.addAll(listed(kind, Incident.condensed(summary.findings(kind))));
    }
    lines.addAll(List.of("", "# The leaders, for statespace.toml:"));
    return lines.stream().map(SafeText::line).collect(Collectors.joining("\n", "", "\n"))
        + summary.configuration();
  }

  private static List<String> listed(Incident.Kind kind, List<Incident> findings) {
    if (findings.isEmpty()) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(List.of("", kind.heading() + ":"));
    // Every pairing that cannot run is named; faults can run to thousands.
    int shown = kind == Incident.Kind.SKIP ? findings.size() : MOST_LISTED;
    findings.stream().limit(shown).forEach(finding -> lines.add("  " + finding));
    if (findings.size() > shown) {
      lines.add("  and " + (findings.size() - shown) + " more; --out DIR lists all in report.md");
    }
    return lines;
  }

  private static List<String> aligned(ReportTable sheet) {
    List<List<String>> rows =
        sheet.texts().stream().map(row -> row.stream().map(SafeText::line).toList()).toList();
    int[] widths = new int[sheet.columns().size()];
    Arrays.setAll(widths, i -> rows.stream().mapToInt(row -> row.get(i).length()).max().orElse(0));
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String padding = " ".repeat(widths[i] - row.get(i).length());
        line.append("  ")
            .append(sheet.columns().get(i).numeric() ? padding + row.get(i) : row.get(i) + padding);
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }
}
