package dev.statespace.benchmarks;

import dev.statespace.benchmarks.peers.Peer.Found;
import java.io.IOException;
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
    name = "framework/benchmarks/run",
    description = "Times statespace beside hand-written Java and other libraries, with JMH.")
public final class Benchmarks implements Callable<Integer> {
  /** An iteration is at least this long, and at least one search. */
  private static final TimeValue ITERATION = TimeValue.milliseconds(300);

  private static final TimeValue WARM_UP = TimeValue.seconds(2);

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

  @Option(
      names = "--roads",
      paramLabel = "FILE",
      description = "A DIMACS graph for question-best-roads.")
  private String roads = "";

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How often the contestants of a case take turns. Default: ${DEFAULT-VALUE}.")
  private int rounds = 2;

  @Option(names = "--ratios", description = "Time the ratios that have targets, not the peers.")
  private boolean ratios;

  @Option(names = "--first", description = "Time the first search in a new JVM, and nothing else.")
  private boolean first;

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
  public Integer call() throws RunnerException, IOException {
    if (first) {
      for (String form : FirstSearch.FORMS) {
        System.out.printf("The first search, %s: %.1f ms%n", form, FirstSearch.millis(form));
      }
      return 0;
    }
    if (ratios) {
      printRatios(small ? InstanceSize.SMALL : InstanceSize.STANDARD);
      return 0;
    }
    List<Case> cases =
        Arrays.stream(Case.values())
            .filter(which -> filters.stream().anyMatch(which.label()::contains))
            .toList();
    if (cases.isEmpty()) {
      System.err.println("The cases are " + Arrays.stream(Case.values()).map(Case::label).toList());
      return 2;
    }
    InstanceSize size = small ? InstanceSize.SMALL : InstanceSize.STANDARD;
    InstanceSize tenfold = small ? InstanceSize.STANDARD : InstanceSize.LARGE;
    List<Measurement> measurements = new ArrayList<>();
    for (Case which : cases) {
      measurements.addAll(measure(which, size, List.copyOf(which.contestants())));
      if (which.isHeadline() && !noGrowth) {
        measurements.addAll(measure(which, tenfold, BenchmarkReport.OURS));
      }
    }
    System.out.print(new BenchmarkReport(measurements, size, tenfold).markdown());
    return 0;
  }

  private void printRatios(InstanceSize size) throws RunnerException {
    System.out.println("| Ratio | Milliseconds | Against | Milliseconds | Ratio | Target |");
    System.out.println("|---|--:|---|--:|--:|--:|");
    List<Ratio> all = Ratios.all(size, roads);
    for (Ratio ratio : all) {
      if (filters.stream().anyMatch(ratio.name()::contains)) {
        double expected = ratio.sides().get(0).setUp().get().solve().cost();
        double[] millis = new double[ratio.sides().size()];
        Arrays.fill(millis, Double.POSITIVE_INFINITY);
        for (int turn = 0; turn < rounds * millis.length; turn++) {
          int side = turn % millis.length;
          ChainedOptionsBuilder options =
              new OptionsBuilder()
                  .include(RatioBenchmark.class.getName())
                  .param("ratio", Integer.toString(all.indexOf(ratio)))
                  .param("side", Integer.toString(side))
                  .param("roads", roads);
          millis[side] = Math.min(millis[side], fastest(options, size, expected));
        }
        System.out.println(ratio.row(millis));
      }
    }
  }

  private List<Measurement> measure(Case which, InstanceSize size, List<Contestant> contestants)
      throws RunnerException {
    Workload workload = which.workload(size, map);
    double expected = workload.solver(Contestant.HAND_WRITTEN, null).solve().cost();
    List<Measurement> measurements = new ArrayList<>();
    for (Contestant contestant : contestants.stream().filter(only::contains).toList()) {
      measurements.add(weigh(which, size, contestant, workload, expected));
    }
    for (int round = 0; round < (size == InstanceSize.LARGE ? 1 : rounds); round++) {
      for (int i = 0; i < measurements.size(); i++) {
        Measurement sofar = measurements.get(i);
        measurements.set(i, sofar.orFaster(time(sofar, expected)));
      }
    }
    return measurements;
  }

  private static Measurement weigh(
      Case which, InstanceSize size, Contestant contestant, Workload workload, double expected) {
    Scale scale = new Scale();
    Solver solver = workload.solver(contestant, scale);
    scale.tare();
    Found found = solver.solve();
    SearchBenchmark.checked(found.cost(), expected, which, contestant);
    return new Measurement(
        which, size, contestant, Double.POSITIVE_INFINITY, found.stored(), scale.bytes());
  }

  private double time(Measurement of, double expected) throws RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(SearchBenchmark.class.getName())
            .param("which", of.which().name())
            .param("contestant", of.contestant().name())
            .param("map", map);
    double millis = fastest(options, of.size(), expected);
    System.err.printf(
        "%s, %s, %s: %.1f ms%n", of.which().label(), of.size(), of.contestant().title(), millis);
    return millis;
  }

  /** The fastest iteration, in a JVM of its own that has this one's flags. Noise only adds time. */
  private double fastest(ChainedOptionsBuilder options, InstanceSize size, double expected)
      throws RunnerException {
    options
        .param("size", size.name())
        .param("expected", Double.toString(expected))
        .warmupIterations(1)
        .measurementIterations(size == InstanceSize.LARGE ? 2 : 5)
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.MILLISECONDS)
        .warmupTime(WARM_UP)
        .measurementTime(ITERATION)
        .forks(1)
        .shouldFailOnError(true)
        .verbosity(profilers.isEmpty() ? VerboseMode.SILENT : VerboseMode.NORMAL);
    profilers.forEach(options::addProfiler);
    return new Runner(options.build()).runSingle().getPrimaryResult().getStatistics().getMin();
  }
}
