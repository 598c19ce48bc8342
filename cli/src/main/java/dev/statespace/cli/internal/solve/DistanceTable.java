package dev.statespace.cli.internal.solve;

import dev.statespace.Distances;
import dev.statespace.Limit;
import dev.statespace.LimitException;
import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.State;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.SearchOptions;
import dev.statespace.internal.json.Json;
import dev.statespace.internal.json.ResultFields;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.internal.wording.SafeText;
import dev.statespace.internal.wording.Words;
import dev.statespace.plugin.Instance;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Prints each instance's distances as they are found. A last row tells of a limit. */
public final class DistanceTable {
  /** How the rows are written. */
  public enum Format {
    CSV,
    TEXT,
    JSON
  }

  private static final int FULL = 1 << 15;
  private static final long STALE_NANOS = 100_000_000;

  /** To a spreadsheet this is a number, and no formula. */
  private static final Pattern NEGATIVE = Pattern.compile("-\\d+(\\.\\d+)?");

  private final Terminal terminal;
  private final Format format;
  private final SearchOptions options;
  private final OptionalInt maxMoves;
  private final StringBuilder pending = new StringBuilder();
  private boolean several;
  private int instance;

  /** The options give the limits. */
  public DistanceTable(
      Terminal terminal, Format format, SearchOptions options, OptionalInt maxMoves) {
    this.terminal = terminal;
    this.format = format;
    this.options = options;
    this.maxMoves = maxMoves;
  }

  /** Returns the exit code. */
  public int print(String file, List<Instance> instances) {
    several = instances.size() > 1;
    int exitCode = ExitCode.OK;
    if (format == Format.CSV) {
      terminal.println(several ? "state,cost,instance" : "state,cost");
    }
    for (Instance each : instances) {
      if (Thread.currentThread().isInterrupted()) {
        break;
      }
      String name = Task.name(file, ++instance, each);
      if (format == Format.TEXT && several) {
        terminal.println((instance == 1 ? "" : "\n") + "== " + name);
      }
      try {
        list(each.problem().unpruned());
      } catch (LimitException stopped) {
        partial(stopped.limit());
        terminal.warn(name + ": " + Wording.stop(stopped.limit()) + "; the list is partial");
        exitCode = ExitCode.LIMIT;
      }
    }
    return exitCode;
  }

  /** The timeout is for the search and the printing together. */
  private <S extends State> void list(Problem<S> problem) {
    Search<S> search =
        options.limit(Search.of(problem)).maxMoves(maxMoves.orElse(Integer.MAX_VALUE));
    Duration timeout = options.timeout().orElse(null);
    long began = System.nanoTime();
    long flushed = began;
    try {
      for (var rows = search.distances().stream().iterator(); rows.hasNext(); ) {
        long now = System.nanoTime();
        if (timeout != null && Duration.ofNanos(now - began).compareTo(timeout) > 0) {
          throw new LimitException(Limit.TIME);
        }
        Distances.Reached<S> reached = rows.next();
        row(problem.drawOnOneLine(reached.state()), reached.cost());
        if (pending.length() >= FULL || now - flushed >= STALE_NANOS) {
          flush();
          flushed = now;
        }
      }
    } finally {
      flush();
    }
  }

  private void row(String state, double cost) {
    switch (format) {
      case CSV ->
          csv(
              NEGATIVE.matcher(state).matches() ? state : SafeText.cell(state),
              Numbers.format(cost));
      case TEXT -> pending.append(Numbers.format(cost)).append('\t').append(SafeText.line(state));
      case JSON -> json("state", state, "cost", ResultFields.number(cost));
    }
    pending.append('\n');
  }

  private void partial(Limit limit) {
    String words = "(partial: " + Wording.stop(limit) + ")";
    switch (format) {
      case CSV -> csv(words, "");
      case TEXT -> pending.append(words);
      case JSON -> json("outcome", "limit-reached", "limit", Words.of(limit));
    }
    pending.append('\n');
    flush();
  }

  private void csv(String state, String cost) {
    try {
      CSVFormat.RFC4180.print(state, pending, true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    pending.append(',').append(cost).append(several ? "," + instance : "");
  }

  private void json(String key, Object value, String otherKey, @Nullable Object otherValue) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put(key, value);
    fields.put(otherKey, otherValue);
    fields.put("instance", instance);
    pending.append(Json.write(fields));
  }

  private void flush() {
    String text = pending.toString();
    pending.setLength(0);
    terminal.printVerbatim(text);
  }
}
