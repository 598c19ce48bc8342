package dev.statespace.lab.internal.analysis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Ranks a table's optimal rows by time. The leader answered the most instances, and among equals
 * has the least geometric mean. It is the winner only if every other is shown to be slower, both
 * from instance to instance and from repeat to repeat, on a machine that was not busy.
 */
public final class Race {
  /** Two JVMs compile the same code differently, which no interval over one pair of them sees. */
  private static final double MARGIN = 1.25;

  /** Under this, a run's time is mostly that of the clock, the caches and the compiler. */
  private static final double SHORTEST_RANKED_SECONDS = 0.0005;

  /** Fewer instances say too little of others like them. */
  private static final int ENOUGH_INSTANCES = 5;

  private static final double LEAST_PROCESSOR_SHARE = 0.7;
  private static final int MEDIAN = -1;

  private final List<Series> entrants;
  private final List<Integer> course;
  private final OptionalDouble disturbance;
  private final double timeout;
  private final Optional<Series> leader;

  Race(Table table, List<Series> entrants) {
    this.entrants = entrants;
    timeout = (double) table.group().settings().timeout().toNanos() / 1e9;
    course = table.instances(i -> entrants.stream().anyMatch(row -> row.answered(i)));
    disturbance =
        table.rows().stream()
            .flatMapToDouble(row -> row.processorShare().stream())
            .filter(share -> share < LEAST_PROCESSOR_SHARE)
            .min();
    leader = strongest(entrants.stream().filter(row -> row.solved() > 0));
  }

  /** The instances that times are compared on: those that any optimal row answered. */
  public List<Integer> course() {
    return course;
  }

  /** If the machine was busy, the least share of its time for which a row had the processor. */
  public OptionalDouble disturbance() {
    return disturbance;
  }

  /** The strongest of the rivals that are not shown to be slower, or else of all. */
  public Optional<Series> runnerUp() {
    return strongest(undecided().stream())
        .or(() -> strongest(entrants.stream().filter(row -> !isLeader(row))));
  }

  /** The row that is ahead, by however little. */
  public Optional<Series> leader() {
    return leader;
  }

  /** The leader, if it has rivals and all are shown to be slower. */
  public Optional<Series> winner() {
    return leader.filter(
        row -> entrants.size() > 1 && undecided().isEmpty() && disturbance.isEmpty());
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

  /** A row's time over the leader's, on the course. */
  public Optional<Interval> against(Series row) {
    return leader.map(ahead -> pair(row, ahead));
  }

  private boolean isSlower(Series row) {
    return !isTooShort(row) && against(row).orElseThrow().low() > MARGIN;
  }

  private Optional<Series> strongest(Stream<Series> rows) {
    return rows.min(
        Comparator.comparingInt((Series row) -> -row.solved()).thenComparingDouble(this::pace));
  }

  /**
   * All the instances share one setup, so they are no evidence about it; the repeats are, since
   * each pays for its own. The interval therefore covers both.
   */
  private Interval pair(Series row, Series ahead) {
    int repeats = Math.max(row.repeats(), ahead.repeats());
    double mean = Math.exp(mean(logRatios(row, ahead, MEDIAN, row.setupSeconds())));
    Interval interval = new Interval(mean, mean, mean);
    if (course.size() >= ENOUGH_INSTANCES || repeats == 1) {
      interval = interval.covering(logRatios(row, ahead, MEDIAN, row.repeatedSetup(MEDIAN)));
    }
    if (repeats > 1) {
      interval =
          interval.covering(
              IntStream.range(0, repeats)
                  .mapToDouble(each -> mean(logRatios(row, ahead, each, row.repeatedSetup(each))))
                  .toArray());
    }
    return interval;
  }

  private double[] logRatios(Series row, Series ahead, int repeat, double setup) {
    double leadersSetup = Math.max(ahead.setupSeconds(), ahead.repeatedSetup(repeat));
    return course.stream()
        .mapToDouble(i -> logTime(row, i, repeat, setup) - logTime(ahead, i, repeat, leadersSetup))
        .toArray();
  }

  /** The mean logarithm of its times. */
  double pace(Series row) {
    double setup = row.setupSeconds();
    return mean(
        IntStream.range(0, row.results().size())
            .mapToDouble(i -> logTime(row, i, MEDIAN, setup))
            .toArray());
  }

  /** With an equal share of the setup. An instance that was not answered counts as the timeout. */
  private double logTime(Series row, int instance, int repeat, double setup) {
    double own =
        row.answered(instance)
            ? Series.sample(row.results().get(instance), "samples", "seconds", repeat)
            : timeout;
    return Math.log(Math.max(Means.SHORTEST_SECONDS, own + setup / row.results().size()));
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }
}
