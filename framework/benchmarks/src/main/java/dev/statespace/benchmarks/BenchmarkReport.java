package dev.statespace.benchmarks;

import static dev.statespace.benchmarks.Contestant.HAND_WRITTEN;
import static dev.statespace.benchmarks.Contestant.PACKED;
import static dev.statespace.benchmarks.Contestant.RECORDS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The measurements as Markdown. Whatever was not measured is NaN here, and a dash in print. */
final class BenchmarkReport {
  static final List<Contestant> OURS = List.of(PACKED, RECORDS);

  private record Column(String title, Function<Case, String> cell) {}

  private final List<Measurement> measurements;
  private final InstanceSize size;
  private final InstanceSize tenfold;

  BenchmarkReport(List<Measurement> measurements, InstanceSize size, InstanceSize tenfold) {
    this.measurements = measurements;
    this.size = size;
    this.tenfold = tenfold;
  }

  String markdown() {
    List<Case> cases = measurements.stream().map(Measurement::which).distinct().toList();
    List<Case> headline = cases.stream().filter(Case::isHeadline).toList();
    double logMean =
        headline.stream()
            .mapToDouble(which -> Math.log(lead(which, RECORDS)))
            .average()
            .orElse(Double.NaN);
    return table("Milliseconds a search.", cases, times())
        + "Fastest peer ÷ records, as a geometric mean of "
        + headline.stream().map(Case::label).toList()
        + ": "
        + number(Math.exp(logMean))
        + "\n\n"
        + table("Bytes of live heap a state, with the states' own objects.", cases, weights())
        + table(
            "With more states. Time is scaled to exactly ten times as many.", headline, growth());
  }

  private List<Column> times() {
    List<Column> columns = new ArrayList<>();
    for (Contestant contestant : Contestant.values()) {
      columns.add(column(contestant.title(), which -> millis(which, contestant)));
    }
    columns.add(column("Fastest peer ÷ packed", which -> lead(which, PACKED)));
    columns.add(column("Fastest peer ÷ records", which -> lead(which, RECORDS)));
    columns.add(
        column(
            "Packed ÷ hand-written", which -> millis(which, PACKED) / millis(which, HAND_WRITTEN)));
    return columns;
  }

  private List<Column> weights() {
    List<Column> columns = new ArrayList<>();
    columns.add(column("States", which -> stored(which, size, PACKED)));
    for (Contestant contestant : Contestant.values()) {
      if (contestant != HAND_WRITTEN) {
        columns.add(column(contestant.title(), which -> bytes(which, size, contestant)));
      }
    }
    return columns;
  }

  private List<Column> growth() {
    List<Column> columns = new ArrayList<>();
    columns.add(column("States", which -> stored(which, tenfold, PACKED)));
    for (Contestant ours : OURS) {
      columns.add(column(ours.title() + ": time ×", which -> growth(which, ours)));
      columns.add(column(ours.title() + ": bytes a state", which -> bytes(which, tenfold, ours)));
    }
    return columns;
  }

  private double growth(Case which, Contestant contestant) {
    double slower =
        figure(which, tenfold, contestant, Measurement::millis) / millis(which, contestant);
    return 10 * slower * stored(which, size, contestant) / stored(which, tenfold, contestant);
  }

  private double lead(Case which, Contestant contestant) {
    double fastestPeer =
        Arrays.stream(Contestant.values())
            .filter(Contestant::isPeer)
            .mapToDouble(peer -> millis(which, peer))
            .filter(Double::isFinite)
            .min()
            .orElse(Double.NaN);
    return fastestPeer / millis(which, contestant);
  }

  private double millis(Case which, Contestant contestant) {
    return figure(which, size, contestant, Measurement::millis);
  }

  private double stored(Case which, InstanceSize at, Contestant contestant) {
    return figure(
        which, at, contestant, found -> found.stored() == 0 ? Double.NaN : found.stored());
  }

  private double bytes(Case which, InstanceSize at, Contestant contestant) {
    return figure(which, at, contestant, Measurement::bytesPerState);
  }

  private double figure(
      Case which, InstanceSize at, Contestant contestant, ToDoubleFunction<Measurement> part) {
    return measurements.stream()
        .filter(
            found ->
                found.which() == which && found.size() == at && found.contestant() == contestant)
        .mapToDouble(part)
        .findFirst()
        .orElse(Double.NaN);
  }

  private static Column column(String title, ToDoubleFunction<Case> figure) {
    return new Column(title, which -> number(figure.applyAsDouble(which)));
  }

  private static String number(double value) {
    String format = value >= 100 ? "%,.0f" : value >= 10 ? "%.1f" : "%.2f";
    return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, format, value);
  }

  /** Leaves out rows with no figure, and the table if it has no rows. */
  private static String table(String caption, List<Case> cases, List<Column> columns) {
    StringBuilder rows = new StringBuilder();
    for (Case which : cases) {
      List<String> cells = columns.stream().map(column -> column.cell().apply(which)).toList();
      if (!cells.stream().allMatch("-"::equals)) {
        rows.append(row(which.label(), cells));
      }
    }
    String head = row("Case", columns.stream().map(Column::title).toList());
    String rule = "|---|" + "--:|".repeat(columns.size()) + "\n";
    return rows.isEmpty() ? "" : caption + "\n\n" + head + rule + rows + "\n";
  }

  private static String row(String first, List<String> cells) {
    return "| " + first + " | " + String.join(" | ", cells) + " |\n";
  }
}
