package dev.statespace.cli.internal.command;

import dev.statespace.check.CheckReport;
import dev.statespace.check.Coverage;
import dev.statespace.check.Finding;
import dev.statespace.internal.wording.Words;
import java.util.LinkedHashMap;
import java.util.Map;

/** A check's report as the fields of one JSON object. */
final class CheckFields {
  private CheckFields() {}

  static Map<String, Object> of(String puzzle, CheckReport report) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("puzzle", puzzle);
    fields.put("passed", report.passed());
    fields.put("checks", report.checks().stream().map(Words::of).toList());
    fields.put("findings", report.findings().stream().map(CheckFields::fields).toList());
    fields.put("coverage", report.coverage().stream().map(CheckFields::fields).toList());
    fields.put("notes", report.notes());
    return fields;
  }

  private static Map<String, Object> fields(Finding finding) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("check", Words.of(finding.check()));
    fields.put("instance", finding.instance());
    fields.put("summary", finding.summary());
    fields.put("evidence", finding.evidence());
    fields.put("remedy", finding.remedy());
    return fields;
  }

  private static Map<String, Object> fields(Coverage coverage) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("instance", coverage.instance());
    fields.put("extent", Words.of(coverage.extent()));
    fields.put("states", coverage.states());
    fields.put("goalFound", coverage.goalFound());
    return fields;
  }
}
