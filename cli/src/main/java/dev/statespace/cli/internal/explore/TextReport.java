package dev.statespace.cli.internal.explore;

import static dev.statespace.cli.internal.explore.BarChart.number;

import dev.statespace.State;
import dev.statespace.explore.Exploration;
import dev.statespace.explore.Footprint;
import dev.statespace.internal.settings.Units;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An exploration for a person: a chart, a summary and some of the farthest states. */
final class TextReport<S extends State> {
  /** A longer picture would push the chart out of any terminal's sight. */
  private static final int LONGEST_PICTURE = 4000;

  private final ExploredInstance<S> subject;
  private final Exploration<S> found;
  private final StringBuilder text = new StringBuilder();

  TextReport(String puzzle, ExploredInstance<S> subject, Exploration<S> found) {
    this.subject = subject;
    this.found = found;
    text.append(puzzle).append(", ").append(subject.name()).append("\n\n");
    text.append(BarChart.of(found.layers())).append('\n');
    summary();
    farthest();
  }

  String text() {
    return text.toString();
  }

  private void summary() {
    String atLeast = found.hasEveryLayer() ? "" : "at least ";
    found.cutoff().ifPresent(cutoff -> row("INCOMPLETE", cutoff.message()));
    row("states", atLeast + number(found.states()));
    row("radius", atLeast + number(found.radius()));
    row(
        "branching factor",
        String.format(
            Locale.ROOT, "%.2f%s", found.branchingFactor(), atLeast.isEmpty() ? "" : " so far"));
    row("goals", atLeast + number(found.goals()));
    found.deadEnds().ifPresent(count -> row("dead ends", number(count)));
    row("time", Units.describe(found.footprint().time()));
    row("storage", storage(found.footprint()));
    if (found.footprint().resumedLayers() > 0) {
      row("resumed", "from depth " + number(found.footprint().resumedLayers() - 1L));
    }
  }

  private void row(String label, String value) {
    text.append(String.format(Locale.ROOT, "%-18s%s", label, value)).append('\n');
  }

  private static String storage(Footprint footprint) {
    String memory = "; peak memory " + Units.describeBytes(footprint.peakBytes());
    return switch (footprint.storage()) {
      case TABLE -> "a table" + memory;
      case ONE_BIT -> "one bit a state and two layers" + memory;
      case TWO_BITS -> "two bits a state" + memory;
      case DISK -> Units.describeBytes(footprint.peakDiskBytes()) + " on disk" + memory;
      case CLUSTER -> "on Spark";
    };
  }

  private void farthest() {
    List<S> states = found.farthest();
    String kind = found.hasEveryLayer() ? "Farthest state " : "Deepest state so far, ";
    for (int i = 0; i < states.size(); i++) {
      text.append('\n').append(kind).append(i + 1);
      text.append(" of ").append(number(found.layers().get(found.radius()))).append(":\n");
      String drawing = subject.problem().draw(states.get(i));
      Optional<String> input = subject.problem().asInput(states.get(i));
      picture(drawing);
      if (input.isPresent() && !input.get().stripTrailing().equals(drawing.stripTrailing())) {
        text.append("As input for solve:\n");
        picture(input.get());
      }
    }
  }

  /** Unindented, so that it can be copied into a file as it is. */
  private void picture(String lines) {
    if (lines.length() > LONGEST_PICTURE) {
      text.append("(too large to show here; --format json has it)\n");
    } else {
      text.append(lines).append(lines.endsWith("\n") ? "" : "\n");
    }
  }
}
