package dev.statespace.lab.internal.report;

import dev.statespace.internal.wording.SafeText;
import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Incident;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** {@code report.md}. */
final class MarkdownReport {
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~$#]");

  private MarkdownReport() {}

  static String of(Conclusions summary) {
    List<String> lines = new ArrayList<>(List.of("# Strategies compared", ""));
    Preface.picks(summary).forEach(pick -> lines.addAll(List.of("**" + escape(pick) + "**", "")));
    lines.add("- Machine: " + escape(summary.machine().summary()));
    Preface.settings(summary).forEach(settings -> lines.add("- Settings: " + escape(settings)));
    Preface.caveats(summary).forEach(caveat -> lines.add("- " + caveat));
    for (ReportTable sheet : ReportTables.of(summary)) {
      lines.addAll(List.of("", "## " + escape(sheet.title()), "", escape(sheet.sentence()), ""));
      List<List<String>> texts = new ArrayList<>(sheet.texts());
      texts.add(
          1, sheet.columns().stream().map(column -> column.numeric() ? "---:" : "---").toList());
      texts.forEach(row -> lines.add(row(row)));
    }
    for (Incident.Kind kind : Incident.Kind.values()) {
      List<Incident> findings = summary.findings(kind);
      if (!findings.isEmpty()) {
        lines.addAll(List.of("", "## " + kind.heading(), ""));
        (kind == Incident.Kind.SKIP ? Incident.condensed(findings) : findings)
            .forEach(finding -> lines.add("- " + escape(finding.toString())));
      }
    }
    lines.addAll(List.of("", "## The leaders, for statespace.toml", "", "```toml"));
    return String.join("\n", lines) + "\n" + summary.configuration() + "```\n";
  }

  private static String row(List<String> texts) {
    return texts.stream()
        .map(MarkdownReport::escape)
        .collect(Collectors.joining(" | ", "| ", " |"));
  }

  private static String escape(String text) {
    String inert = MARKUP.matcher(SafeText.line(text)).replaceAll("\\\\$0");
    return inert.replace("&", "&amp;").replace("<", "&lt;");
  }
}
