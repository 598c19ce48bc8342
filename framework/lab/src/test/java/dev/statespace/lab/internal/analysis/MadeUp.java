package dev.statespace.lab.internal.analysis;

import dev.statespace.Promise;
import dev.statespace.lab.internal.plan.Conditions;
import dev.statespace.lab.internal.plan.Group;
import dev.statespace.lab.internal.plan.InputSource;
import dev.statespace.lab.internal.plan.Machine;
import dev.statespace.lab.internal.plan.Pairing;
import dev.statespace.lab.internal.plan.PlannedInstance;
import dev.statespace.lab.internal.store.CellRecord;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Tables of results that no search produced, so that a test knows every figure. */
public final class MadeUp {
  private final String puzzle;
  private final List<PlannedInstance> cases = new ArrayList<>();
  private final List<Series> rows = new ArrayList<>();

  /** A puzzle whose instances have the sizes 10, 20 and so on. */
  public MadeUp(String puzzle, String... instances) {
    this.puzzle = puzzle;
    for (String name : instances) {
      InputSource source = new InputSource(puzzle, name, "", 10 * (cases.size() + 1));
      cases.add(new PlannedInstance(source, "", 0, name, "guess", OptionalDouble.empty(), 0));
    }
  }

  /** Has the first instance state its answer. */
  public MadeUp stating(double cost, double tolerance) {
    PlannedInstance first = cases.get(0);
    cases.set(
        0,
        new PlannedInstance(
            first.source(), "", 0, first.name(), "", OptionalDouble.of(cost), tolerance));
    return this;
  }

  /**
   * Adds a row. Each cell is an outcome and then fields: {@code solved cost=4 optimal seconds=2}. A
   * bounded strategy's factor is 2. An improvement is {@code cost@seconds/bound}.
   */
  public MadeUp row(String strategy, Promise promise, String... cells) {
    List<CellRecord> results = new ArrayList<>();
    for (String cell : cells) {
      List<String> words = List.of(cell.split(" "));
      Map<String, Object> fields = new HashMap<>();
      fields.putAll(Map.of("puzzle", puzzle, "strategy", strategy, "heuristic", "guess"));
      fields.putAll(Map.of("instance", cases.get(results.size()).name(), "outcome", words.get(0)));
      if (!words.get(0).matches("skipped|error")) {
        fields.putAll(Map.of("seconds", 1, "expanded", 1, "stored", 1, "peakBytes", 1));
      }
      words.stream().skip(1).forEach(word -> put(fields, word.split("=", 2)));
      results.add(new CellRecord(fields));
    }
    String[] label = strategy.split(" \\+ ", 2);
    rows.add(
        new Series(
            new Pairing(label[0], label.length > 1 ? label[1] : "", false, true, promise, 2, ""),
            results));
    return this;
  }

  public Table table() {
    List<Pairing> pairings = rows.stream().map(Series::pairing).toList();
    return new Table(new Group(puzzle, new Conditions(Map.of()), cases, pairings, false), rows);
  }

  public static Conclusions summary(MadeUp... puzzles) {
    Machine machine = new Machine("Abacus", 1, "Wood", "Beads 1", List.of());
    return Conclusions.of(Stream.of(puzzles).map(MadeUp::table).toList(), machine);
  }

  private static void put(Map<String, Object> fields, String[] pair) {
    if (pair.length == 1) {
      fields.put(pair[0], true);
    } else if (pair[0].matches("samples|setupSamples")) {
      fields.put(pair[0], Stream.of(pair[1].split(",")).map(BigDecimal::new).toList());
    } else if (pair[0].equals("counter")) {
      String[] counter = pair[1].split(":", 2);
      fields.put("counters", Map.of(counter[0], Long.valueOf(counter[1])));
    } else if (pair[0].equals("improvements")) {
      fields.put(
          "improvements",
          Stream.of(pair[1].split(","))
              .map(each -> each.split("[@/]"))
              .map(
                  each ->
                      Map.of(
                          "cost",
                          new BigDecimal(each[0]),
                          "seconds",
                          new BigDecimal(each[1]),
                          "bound",
                          new BigDecimal(each.length > 2 ? each[2] : "0")))
              .toList());
    } else if (pair[0].equals("steps")) {
      fields.put("actions", Collections.nCopies(Integer.parseInt(pair[1]), "move"));
    } else {
      fields.put(pair[0], pair[1].matches("[\\d.]+") ? new BigDecimal(pair[1]) : pair[1]);
    }
  }
}
