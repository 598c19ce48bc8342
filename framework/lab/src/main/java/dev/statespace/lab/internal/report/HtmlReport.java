package dev.statespace.lab.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Incident;
import dev.statespace.lab.internal.analysis.Series;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.analysis.Verdict;
import dev.statespace.lab.internal.page.Page;
import dev.statespace.lab.internal.plan.PlannedInstance;
import dev.statespace.lab.internal.plot.Plot;
import dev.statespace.lab.internal.plot.Plots;
import dev.statespace.lab.internal.store.CellRecord;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** {@code report.html}: the figures go in as data, and the page's scripts draw them. */
final class HtmlReport {
  private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/";

  record Data(
      String machine,
      List<String> settings,
      List<String> caveats,
      ReportTable coverage,
      List<PuzzleData> puzzles,
      List<Plot> plots,
      Map<Incident.Kind, String> kinds,
      List<String> picks,
      String configuration,
      String licences) {}

  record PuzzleData(
      String title,
      String measure,
      List<ReportTable> summary,
      List<ReportTable> details,
      List<Plot> plots,
      List<InstanceData> instances,
      List<SeriesData> series,
      List<Incident> findings) {}

  record InstanceData(String name, @Nullable Integer size, @Nullable Double cost) {}

  record SeriesData(String name, String strategy, String note, List<CellData> cells) {}

  record CellData(
      String outcome,
      boolean solved,
      @Nullable Double cost,
      @Nullable Double seconds,
      @Nullable Double expanded,
      @Nullable Double stored) {}

  private HtmlReport() {}

  static Page of(Conclusions summary) throws IOException {
    Map<Incident.Kind, String> kinds = new EnumMap<>(Incident.Kind.class);
    for (Incident.Kind kind : Incident.Kind.values()) {
      kinds.put(kind, kind.heading());
    }
    return Page.titled("Strategies compared")
        .body(HtmlReport.class, "report.html")
        .styles(HtmlReport.class, "report.css")
        .scripts(HtmlReport.class, ECHARTS + "dist/echarts.common.min.js")
        .scripts(HtmlReport.class, "model.js", "tables.js", "plot.js", "charts.js", "report.js")
        .data(
            new Data(
                summary.machine().summary(),
                Preface.settings(summary),
                Preface.caveats(summary),
                ReportTables.coverage(summary),
                summary.verdicts().stream().map(HtmlReport::puzzle).toList(),
                Plots.ofAll(summary),
                kinds,
                Preface.picks(summary),
                summary.configuration(),
                licences()));
  }

  private static PuzzleData puzzle(Verdict verdict) {
    Table table = verdict.table();
    List<InstanceData> instances = new ArrayList<>();
    for (PlannedInstance each : table.group().cases()) {
      Double cost = orNull(table.bestCost(instances.size()));
      instances.add(new InstanceData(each.name(), each.source().size(), cost));
    }
    List<SeriesData> series = table.rows().stream().map(row -> series(verdict, row)).toList();
    return new PuzzleData(
        table.group().puzzle(),
        table.measure(),
        new ReportTables(verdict).summary(),
        new ReportTables(verdict).details(),
        Plots.of(verdict),
        instances,
        series,
        verdict.findings());
  }

  private static SeriesData series(Verdict verdict, Series row) {
    return new SeriesData(
        row.name(),
        row.pairing().strategy(),
        ReportTables.note(verdict, row),
        row.results().stream().map(HtmlReport::cell).toList());
  }

  private static CellData cell(CellRecord result) {
    return new CellData(
        result.outcome().label(),
        result.outcome().isAnswer(),
        orNull(result.cost()),
        orNull(result.number("seconds")),
        orNull(result.number("expanded")),
        orNull(result.number("stored")));
  }

  private static @Nullable Double orNull(OptionalDouble value) {
    return value.isPresent() ? Double.valueOf(value.getAsDouble()) : null;
  }

  /** Each page is a copy of the library, so each carries the notices that its licence asks for. */
  private static String licences() throws IOException {
    StringJoiner texts = new StringJoiner("\n\n");
    for (String name : List.of("NOTICE", "LICENSE", "licenses/LICENSE-d3")) {
      try (InputStream in = Page.open(HtmlReport.class, ECHARTS + name)) {
        texts.add(new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8));
      }
    }
    return texts.toString();
  }
}
