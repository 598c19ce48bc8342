package dev.statespace.lab.internal.analysis;

import dev.statespace.lab.internal.store.CellRecord;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Ranks a table's optimal rows by time. The leader answered the most instances, and among equals
 * has the least geometric mean. It is the winner only if a paired interval shows every other to be
 * slower.
 */
public final class Race {
  /** Two JVMs compile the same code differently, which no interval over one pair of them sees. */
  public static final double MARGIN = 1.25;

  /** Under this, a run's time is mostly that of the clock, the caches and the compiler. */
  private static final double SHORTEST_RANKED_SECONDS = 0.0005;

  /** Fewer instances say too little of others like them, so their repeats are paired instead. */
  private static final int ENOUGH_INSTANCES = 5;

  private final List<Series> entrants;
  private final double timeout;
  private final Optional<Series> leader;

  Race(Table table, List<Series> entrants) {
    this.entrants = entrants;
    timeout = (double) table.group().settings().timeout().toNanos() / 1e9;
    leader =
        entrants.stream()
            .filter(row -> row.solved() > 0)
            .min(
                Comparator.comparingInt((Series row) -> -row.solved())
                    .thenComparingDouble(this::pace));
  }

  /** The row that is ahead, by however little. */
  public Optional<Series> leader() {
    return leader;
  }

  /** The leader, if it has rivals and all are shown to be slower. */
  public Optional<Series> winner() {
    return leader.filter(row -> entrants.size() > 1 && undecided().isEmpty());
  }

  /** The optimal rows that answered something, and are not shown to be slower than the leader. */
  public List<Series> tied() {
    return undecided().stream().filter(row -> row.solved() > 0).toList();
  }

  private List<Series> undecided() {
    return entrants.stream()
        .filter(row -> leader.isPresent() && !isLeader(row) && !isSlower(row))
        .toList();
  }

  /** Whether it is the row that the others are held against. */
  public boolean isLeader(Series row) {
    return leader.filter(ahead -> ahead.pairing().equals(row.pairing())).isPresent();
  }

  /** Whether a row's runs are too short for their times to be trusted. */
  public boolean isTooShort(Series row) {
    return pace(row) < Math.log(SHORTEST_RANKED_SECONDS);
  }

  /** A row's time over the leader's, on the instances that either answered. */
  public Optional<Interval> against(Series row) {
    return leader.map(ahead -> pair(row, ahead));
  }

  private boolean isSlower(Series row) {
    return !isTooShort(row) && against(row).orElseThrow().low() > MARGIN;
  }

  private Interval pair(Series row, Series ahead) {
    int[] course =
        IntStream.range(0, row.results().size())
            .filter(i -> row.answered(i) || ahead.answered(i))
            .toArray();
    int repeats =
        Arrays.stream(course)
            .map(i -> Math.max(samples(row, i).size(), samples(ahead, i).size()))
            .max()
            .orElseThrow();
    if (course.length >= ENOUGH_INSTANCES || repeats == 1) {
      return Interval.ofLogarithms(logarithms(row, ahead, course, -1).toArray());
    }
    return Interval.ofLogarithms(
        IntStream.range(0, repeats)
            .mapToDouble(repeat -> logarithms(row, ahead, course, repeat).average().orElseThrow())
            .toArray());
  }

  private DoubleStream logarithms(Series row, Series ahead, int[] course, int repeat) {
    double[] own = times(row, repeat);
    double[] leading = times(ahead, repeat);
    return Arrays.stream(course).mapToDouble(i -> Math.log(own[i] / leading[i]));
  }

  /** The mean logarithm of its times. */
  private double pace(Series row) {
    return Arrays.stream(times(row, -1)).map(Math::log).average().orElseThrow();
  }

  /**
   * Each instance's time in one repeat, or its median for -1, with an equal share of the setup. One
   * that was not answered counts as the timeout.
   */
  private double[] times(Series row, int repeat) {
    double share = row.setupSeconds() / row.results().size();
    double[] times = new double[row.results().size()];
    for (int i = 0; i < times.length; i++) {
      List<?> samples = samples(row, i);
      double own =
          repeat >= 0 && repeat < samples.size() && samples.get(repeat) instanceof Number sample
              ? sample.doubleValue()
              : row.results().get(i).seconds();
      times[i] = Math.max(Means.SHORTEST_SECONDS, share + (row.answered(i) ? own : timeout));
    }
    return times;
  }

  private static List<?> samples(Series row, int instance) {
    CellRecord result = row.results().get(instance);
    return result.fields().get("samples") instanceof List<?> samples && !samples.isEmpty()
        ? samples
        : List.of(result.seconds());
  }
}
