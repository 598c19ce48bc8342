package dev.statespace.lab.internal.worker;

import dev.statespace.Costs;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.Statistics;
import dev.statespace.internal.json.ResultFields;
import dev.statespace.internal.wording.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The timed runs of one cell. The first gives the answer and the counts; all give the time. */
final class TimedRuns {
  /** Branch and bound can improve thousands of times, and a plot shows no more than this. */
  private static final int MOST_IMPROVEMENTS = 100;

  private final TimedRun first;
  private final boolean rewards;
  private final List<Long> nanos = new ArrayList<>();
  private final List<Long> processorNanos = new ArrayList<>();
  private final List<Long> collectingNanos = new ArrayList<>();
  private final List<Long> setupNanos = new ArrayList<>();
  private boolean reachedLimit;
  private String contradiction = "";

  TimedRuns(TimedRun first, boolean rewards) {
    this.rewards = rewards;
    this.first = first;
    add(first);
  }

  void add(TimedRun timed) {
    SearchResult<?> run = timed.result();
    nanos.add(run.statistics().time().toNanos());
    processorNanos.add(timed.processorNanos());
    collectingNanos.add(timed.collectingNanos());
    setupNanos.add(run.statistics().setup().toNanos());
    reachedLimit = run instanceof SearchResult.LimitReached<?>;
    if (refutes(run, first.result()) || refutes(first.result(), run)) {
      contradiction = "one run gave " + describe(first.result()) + " and another " + describe(run);
    }
  }

  int count() {
    return nanos.size();
  }

  boolean reachedLimit() {
    return reachedLimit;
  }

  Map<String, @Nullable Object> fields() {
    long median = median(nanos);
    double range = (double) (Collections.max(nanos) - Collections.min(nanos));
    Statistics work = first.result().statistics();
    Map<String, @Nullable Object> fields = ResultFields.of("", "", "", first.result(), rewards);
    fields.put("seconds", seconds(median));
    fields.put("samples", nanos.stream().map(TimedRuns::seconds).toList());
    long tenThousandths = Math.round(1e4 * range / (double) Math.max(1, median));
    fields.put("spread", count() > 1 ? BigDecimal.valueOf(tenThousandths, 4) : null);
    fields.put("cpuSeconds", seconds(median(processorNanos)));
    fields.put("gcSeconds", seconds(median(collectingNanos)));
    fields.put("setupSeconds", seconds(median(setupNanos)));
    fields.put("setupSamples", setupNanos.stream().map(TimedRuns::seconds).toList());
    fields.put("bytesEstimated", work.bytesEstimated());
    fields.put("reexpanded", work.counters().get("reexpanded"));
    fields.put("branchingFactor", branchingFactor());
    fields.put("counters", new TreeMap<>(work.counters()));
    fields.put("improvements", improvements());
    if (!contradiction.isEmpty()) {
      fields.put("contradiction", contradiction);
    }
    return fields;
  }

  private @Nullable BigDecimal branchingFactor() {
    if (!(first.result() instanceof SearchResult.Solved<?> solved)) {
      return null;
    }
    OptionalDouble factor =
        BranchingFactor.of(solved.statistics().generated(), solved.solution().actions().size());
    return factor.isEmpty() ? null : BigDecimal.valueOf(Math.round(1e6 * factor.getAsDouble()), 6);
  }

  /** Evenly thinned if there are too many, but with the first and the last. */
  private List<Map<String, @Nullable BigDecimal>> improvements() {
    List<TimedRun.Improvement> all = first.improvements();
    long setup = first.result().statistics().setup().toNanos();
    int count = Math.min(all.size(), MOST_IMPROVEMENTS);
    List<Map<String, @Nullable BigDecimal>> kept = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      TimedRun.Improvement each = all.get((int) (i * (all.size() - 1) / Math.max(1, count - 1)));
      Map<String, @Nullable BigDecimal> point = new LinkedHashMap<>();
      point.put("seconds", seconds(Math.max(0, each.nanos() - setup)));
      point.put(word(), ResultFields.number(each.cost()));
      point.put("bound", ResultFields.number(each.bound()));
      kept.add(point);
    }
    return kept;
  }

  /** Whether one run found a solution that the other's proof rules out. */
  private boolean refutes(SearchResult<?> finder, SearchResult<?> prover) {
    if (finder.best().isEmpty() || prover instanceof SearchResult.LimitReached<?>) {
      return false;
    }
    if (!(prover instanceof SearchResult.Solved<?> solved)) {
      return true;
    }
    Solution<?> found = finder.best().get();
    int sign = rewards ? -1 : 1;
    long terms = (long) found.actions().size() + solved.solution().actions().size();
    return solved.optimal()
        && Costs.isLess(sign * found.cost(), sign * solved.solution().cost(), terms);
  }

  private String word() {
    return rewards ? "reward" : "cost";
  }

  private String describe(SearchResult<?> run) {
    return run.best().map(best -> word() + " " + Numbers.format(best.cost())).orElse("no solution");
  }

  private static long median(List<Long> values) {
    List<Long> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  private static BigDecimal seconds(long nanos) {
    return BigDecimal.valueOf(nanos, 9);
  }
}
