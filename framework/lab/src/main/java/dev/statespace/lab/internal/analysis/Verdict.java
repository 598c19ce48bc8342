package dev.statespace.lab.internal.analysis;

import dev.statespace.internal.wording.Numbers;
import dev.statespace.lab.internal.store.CellRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * The conclusions about one table.
 *
 * @param table the results
 * @param findings every cell that gave no answer or a disputed one
 * @param race among the optimal pairings whose answers are undisputed
 */
public record Verdict(Table table, List<Incident> findings, Race race) {
  /** Judges a table. */
  public static Verdict on(Table table) {
    List<Incident> findings = new ArrayList<>();
    List<Series> candidates = new ArrayList<>();
    for (Series row : table.rows()) {
      List<Incident> own = findingsOn(table, row);
      findings.addAll(own);
      if (row.optimal() && !row.skipped() && own.stream().noneMatch(Verdict::isDispute)) {
        candidates.add(row);
      }
    }
    return new Verdict(table, findings, new Race(table, candidates));
  }

  /** Whether any of a row's answers is disputed. */
  public boolean disputes(Series row) {
    return findings.stream()
        .anyMatch(each -> isDispute(each) && each.pairing().equals(row.pairing().name()));
  }

  /** The row that stands for a strategy: of its heuristics, the one that did best. */
  public Optional<Series> bestRowOf(String strategy) {
    return table.rows().stream()
        .filter(row -> row.pairing().strategy().equals(strategy))
        .min(
            Comparator.comparing(this::disputes)
                .thenComparing(row -> !race.isLeader(row))
                .thenComparingInt(row -> -row.solved())
                .thenComparing(Series::skipped)
                .thenComparingDouble(race::pace));
  }

  private static List<Incident> findingsOn(Table table, Series row) {
    List<Incident> findings = new ArrayList<>();
    for (int i = 0; i < row.results().size(); i++) {
      CellRecord result = row.results().get(i);
      BiConsumer<Incident.Kind, String> find =
          (kind, cause) ->
              findings.add(
                  new Incident(
                      kind,
                      table.group().puzzle(),
                      row.pairing().name(),
                      result.instance(),
                      cause));
      new Referee(table, i)
          .objection(row)
          .ifPresent(why -> find.accept(Incident.Kind.DISPUTE, why));
      switch (result.outcome()) {
        case ERROR -> find.accept(Incident.Kind.ERROR, result.text("reason"));
        case SKIPPED -> find.accept(Incident.Kind.SKIP, result.text("reason"));
        case LIMIT_REACHED -> find.accept(Incident.Kind.LIMIT, limitOf(result));
        case SOLVED, UNSOLVABLE, NONE_WITHIN_BOUND -> {}
      }
    }
    return findings;
  }

  private static String limitOf(CellRecord result) {
    String cause =
        result.text("limit").equals("incomplete")
            ? "gave up without a proof"
            : "reached the limit on " + result.text("limit");
    return result.cost().isEmpty()
        ? cause
        : cause
            + ", holding a solution of "
            + result.measure()
            + " "
            + Numbers.format(result.cost().getAsDouble());
  }

  private static boolean isDispute(Incident finding) {
    return finding.kind() == Incident.Kind.DISPUTE;
  }
}
