package dev.statespace.lab.internal.plot;

import dev.statespace.internal.wording.Words;
import dev.statespace.lab.internal.analysis.Means;
import dev.statespace.lab.internal.analysis.Series;
import dev.statespace.lab.internal.plot.Plot.Axis;
import dev.statespace.lab.internal.plot.Plot.Scale;
import dev.statespace.lab.internal.store.CellRecord;
import java.util.List;

/** A kind of effort, for a logarithmic axis. */
enum Effort {
  TIME("seconds", "time", Scale.SECONDS),
  EXPANDED("expanded", "states expanded", Scale.COUNT),
  GENERATED("generated", "states generated", Scale.COUNT),
  STORED("stored", "states stored", Scale.COUNT),
  MEMORY("peakBytes", "peak memory", Scale.BYTES);

  static final double SHORTEST_SECONDS = 1e-6;

  private final String field;
  private final String title;
  private final Scale scale;

  Effort(String field, String title, Scale scale) {
    this.field = field;
    this.title = title;
    this.scale = scale;
  }

  /** Raised to a floor, since the axis has no zero. */
  double of(CellRecord result) {
    return Math.max(this == TIME ? SHORTEST_SECONDS : 1, result.number(field).orElse(0));
  }

  /** The geometric mean over at least one instance. */
  double mean(Series row, List<Integer> instances) {
    return Means.geometric(instances.stream().map(row.results()::get).mapToDouble(this::of))
        .orElseThrow();
  }

  String label(Series row) {
    return row.label() + (this == MEMORY && row.bytesEstimated() ? " (estimated)" : "");
  }

  Axis axis() {
    return new Axis(title, scale);
  }

  String word() {
    return Words.of(this);
  }

  static String meanOf(List<Integer> instances) {
    return instances.size() == 1 ? "1 instance" : "the mean of " + instances.size() + " instances";
  }
}
