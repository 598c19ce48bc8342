package dev.statespace.benchmarks;

import dev.statespace.benchmarks.peers.Peer.Found;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Weighs and times each contestant on each case, and prints the tables. */
@Command(
    name = "puzzles/benchmarks/run",
    description = "Times statespace beside hand-written Java and other libraries, with JMH.")
public final class Benchmarks implements Callable<Integer> {
  /** An iteration is at least this long, and at least one search. */
  private static final TimeValue ITERATION = TimeValue.milliseconds(400);

  /** A search that takes longer is timed fewer times, to keep the whole run to minutes. */
  private static final long SLOW_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);

  @Parameters(paramLabel = "CASE", description = "Only cases whose name holds one of these words.")
  private List<String> filters = List.of("");

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "WHO",
      description = "Only these contestants: ${COMPLETION-CANDIDATES}.")
  private List<Contestant> only = List.of(Contestant.values());

  @Option(names = "--map", paramLabel = "FILE", description = "A MovingAI map for gridmap-astar.")
  private String map = "";

  @Option(names = "--small", description = "A tenth of the states.")
  private boolean small;

  @Option(names = "--no-growth", description = "Leave out the runs with ten times the states.")
  private boolean noGrowth;

  @Option(
      names = "--profile",
      paramLabel = "NAME",
      description = "Add a JMH profiler, such as gc, stack or jfr, and show JMH's own output.")
  private List<String> profilers = List.of();

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private Benchmarks() {}

  /** Runs the command. */
  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmarks())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws RunnerException {
    List<Case> cases =
        Arrays.stream(Case.values())
            .filter(which -> filters.stream().anyMatch(which.label()::contains))
            .toList();
    if (cases.isEmpty()) {
      System.err.println("The cases are " + Arrays.stream(Case.values()).map(Case::label).toList());
      return 2;
    }
    Size size = small ? Size.SMALL : Size.STANDARD;
    Size tenfold = small ? Size.STANDARD : Size.LARGE;
    List<Measurement> measurements = new ArrayList<>();
    for (Case which : cases) {
      measurements.addAll(measure(which, size, List.copyOf(which.contestants())));
      if (which.isHeadline() && !noGrowth) {
        measurements.addAll(measure(which, tenfold, Report.OURS));
      }
    }
    System.out.print(new Report(measurements, size, tenfold).markdown());
    return 0;
  }

  private List<Measurement> measure(Case which, Size size, List<Contestant> contestants)
      throws RunnerException {
    Workload workload = which.workload(size, map);
    double expected = workload.solver(Contestant.HAND_WRITTEN, null).solve().cost();
    List<Measurement> measurements = new ArrayList<>();
    for (Contestant contestant : contestants.stream().filter(only::contains).toList()) {
      System.err.print(which.label() + ", " + size + ", " + contestant.title() + ": ");
      Scale scale = new Scale();
      Solver solver = workload.solver(contestant, scale);
      scale.tare();
      long began = System.nanoTime();
      Found found = solver.solve();
      boolean slow = System.nanoTime() - began > SLOW_NANOS;
      SearchBenchmark.checked(found.cost(), expected, which, contestant);
      double millis =
          time(
              new OptionsBuilder()
                  .param("which", which.name())
                  .param("size", size.name())
                  .param("contestant", contestant.name())
                  .param("map", map)
                  .param("expected", Double.toString(expected))
                  .warmupIterations(slow ? 1 : 8)
                  .measurementIterations(slow ? 3 : 7));
      System.err.printf("%.1f ms%n", millis);
      measurements.add(
          new Measurement(which, size, contestant, millis, found.stored(), scale.bytes()));
    }
    return measurements;
  }

  /** The median milliseconds of a search, in a JVM of its own that has this one's flags. */
  private double time(ChainedOptionsBuilder options) throws RunnerException {
    options
        .include(SearchBenchmark.class.getName())
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.MILLISECONDS)
        .warmupTime(ITERATION)
        .measurementTime(ITERATION)
        .forks(1)
        .shouldFailOnError(true)
        .verbosity(profilers.isEmpty() ? VerboseMode.SILENT : VerboseMode.NORMAL);
    profilers.forEach(options::addProfiler);
    return new Runner(options.build())
        .runSingle()
        .getPrimaryResult()
        .getStatistics()
        .getPercentile(50);
  }
}
