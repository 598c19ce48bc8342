package dev.statespace.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One whole search, whose answer is checked. {@link Benchmarks} sets the parameters. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class SearchBenchmark {
  @Param("MAZE_BFS")
  public Case which;

  @Param("PACKED")
  public Contestant contestant;

  @Param("STANDARD")
  public InstanceSize size;

  @Param("")
  public String map;

  /** Comes from another JVM, so that no other contestant's code colours this one's JIT profile. */
  @Param("NaN")
  public double expected;

  private Solver solver;

  @Setup(Level.Trial)
  public void read() {
    solver = which.workload(size, map).solver(contestant, null);
  }

  @Benchmark
  public double search() {
    return checked(solver.solve().cost(), expected, which, contestant);
  }

  static double checked(double cost, double expected, Case which, Contestant contestant) {
    if (!(Math.abs(cost - expected) <= 1e-6 * expected)) {
      throw new IllegalStateException(
          which.label() + ": " + contestant.title() + " found " + cost + ", not " + expected);
    }
    return cost;
  }
}
