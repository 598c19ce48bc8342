package dev.statespace.lab.internal.analysis;

import dev.statespace.lab.internal.plan.Group;
import dev.statespace.lab.internal.plan.Machine;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.tomlj.Toml;

/**
 * All that the reports are made from.
 *
 * @param verdicts one for each table
 * @param machine what it was measured on
 */
public record Conclusions(List<Verdict> verdicts, Machine machine) {
  /** Judges every table. */
  public static Conclusions of(List<Table> tables, Machine machine) {
    return new Conclusions(tables.stream().map(Verdict::on).toList(), machine);
  }

  /** The tables. */
  public List<Table> tables() {
    return verdicts.stream().map(Verdict::table).toList();
  }

  /** The findings of one kind, over all tables. */
  public List<Incident> findings(Incident.Kind kind) {
    return verdicts.stream()
        .flatMap(verdict -> verdict.findings().stream())
        .filter(finding -> finding.kind() == kind)
        .toList();
  }

  /** The leading optimal strategy for each puzzle, as TOML. */
  public String configuration() {
    StringJoiner toml = new StringJoiner("\n");
    Set<String> configured = new HashSet<>();
    for (Verdict verdict : verdicts) {
      Group group = verdict.table().group();
      if (verdict.race().leader().isEmpty()) {
        toml.add("# " + quote(group.puzzle()) + ": no optimal strategy has an undisputed answer\n");
      } else if (configured.add(group.puzzleName())) {
        toml.add(lines(verdict));
      } else {
        // TOML allows a table only once.
        String again = "For " + quote(group.puzzle()) + ":\n" + lines(verdict);
        toml.add(again.replaceAll("(?m)^", "# "));
      }
    }
    return toml.toString();
  }

  private static String lines(Verdict verdict) {
    Series best = verdict.race().leader().orElseThrow();
    String name = verdict.table().group().puzzleName();
    List<String> rivals = verdict.race().tied().stream().map(row -> quote(row.name())).toList();
    String heuristic = best.pairing().heuristic();
    return "[puzzle."
        + (name.matches("[\\w-]+") ? name : quote(name))
        + "]\nstrategy = "
        + quote(best.pairing().strategy())
        + (heuristic.isEmpty() ? "" : "\nheuristic = " + quote(heuristic))
        + (rivals.isEmpty() ? "" : "\n# Tied with: " + String.join(", ", rivals))
        + "\n";
  }

  private static String quote(String text) {
    return "\"" + Toml.tomlEscape(text) + "\"";
  }
}
