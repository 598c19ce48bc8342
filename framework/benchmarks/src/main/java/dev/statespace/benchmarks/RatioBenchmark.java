package dev.statespace.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One side of one of the {@link Ratios}, whose answer is checked. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class RatioBenchmark {
  @Param("0")
  public int ratio;

  @Param("0")
  public int side;

  @Param("STANDARD")
  public InstanceSize size;

  @Param("")
  public String roads;

  @Param("NaN")
  public double expected;

  private Solver solver;

  @Setup(Level.Trial)
  public void read() {
    solver = Ratios.all(size, roads).get(ratio).sides().get(side).setUp().get();
  }

  @Benchmark
  public double search() {
    double cost = solver.solve().cost();
    if (cost != expected) {
      throw new IllegalStateException("found " + cost + ", not " + expected);
    }
    return cost;
  }
}
