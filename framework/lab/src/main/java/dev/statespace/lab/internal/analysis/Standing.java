package dev.statespace.lab.internal.analysis;

import dev.statespace.lab.internal.store.CellRecord;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Orders strategies over all the puzzles, the strongest first. */
public final class Standing {
  private int answered;
  private int won;
  private double logSeconds;

  private Standing() {}

  /**
   * The strategies: by the instances answered, then by the puzzles won, and then by the geometric
   * mean of the answers' times.
   */
  public static List<String> of(Conclusions summary) {
    Map<String, Standing> byName = new LinkedHashMap<>();
    for (Verdict verdict : summary.verdicts()) {
      for (String strategy :
          verdict.table().rows().stream()
              .map(row -> row.pairing().strategy())
              .distinct()
              .toList()) {
        byName
            .computeIfAbsent(strategy, name -> new Standing())
            .add(verdict.bestRowOf(strategy).orElseThrow(), verdict);
      }
    }
    Comparator<Standing> strength =
        Comparator.comparingInt((Standing each) -> -each.answered)
            .thenComparingInt(each -> -each.won)
            .thenComparingDouble(each -> each.logSeconds);
    return byName.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(strength))
        .map(Map.Entry::getKey)
        .toList();
  }

  private void add(Series row, Verdict verdict) {
    if (verdict.disputes(row)) {
      return;
    }
    answered += row.solved();
    won += verdict.race().isLeader(row) && verdict.race().winner().isPresent() ? 1 : 0;
    for (CellRecord result : row.results()) {
      if (result.outcome().isAnswer()) {
        logSeconds += Math.log(Math.max(Means.SHORTEST_SECONDS, result.seconds()));
      }
    }
  }
}
