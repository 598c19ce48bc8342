package dev.statespace.benchmarks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.State;
import dev.statespace.StateSpace;
import dev.statespace.Successor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Times the first search in a new JVM with default flags. It counts from 0 to 19. */
final class FirstSearch {
  /** The two ways to write it. */
  static final List<String> FORMS = List.of("expression", "problem");

  private static final int LAST = 19;
  private static final int JVMS = 9;

  /**
   * It has its own equals and hashCode, since the JDK takes tens of milliseconds to link a
   * record's.
   */
  private record Count(int value) implements State {
    @Override
    public boolean equals(Object other) {
      return other instanceof Count count && count.value == value;
    }

    @Override
    public int hashCode() {
      return value;
    }
  }

  private static final class Counting implements Problem<Count> {
    @Override
    public Count start() {
      return new Count(0);
    }

    @Override
    public boolean isGoal(Count count) {
      return count.value == LAST;
    }

    @Override
    public List<Successor<Count>> successors(Count count) {
      return List.of(Successor.of("next", new Count(count.value + 1)));
    }

    static double solve() {
      return Search.of(new Counting()).run().best().orElseThrow().cost();
    }
  }

  private FirstSearch() {}

  /** Searches in the form that is named, and prints the nanoseconds. */
  public static void main(String[] arguments) {
    long began = System.nanoTime();
    double cost =
        arguments[0].equals(FORMS.get(0))
            ? StateSpace.from(0)
                .moves(n -> List.of(n + 1))
                .to(LAST)
                .shortestPath()
                .orElseThrow()
                .cost()
            : Counting.solve();
    long nanos = System.nanoTime() - began;
    if (cost != LAST) {
      throw new AssertionError("the search found " + cost);
    }
    System.out.print(nanos);
  }

  /** The median of several JVMs. */
  static double millis(String form) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    long[] nanos = new long[JVMS];
    for (int jvm = 0; jvm < JVMS; jvm++) {
      Process process =
          new ProcessBuilder(java, "-cp", classPath, FirstSearch.class.getName(), form)
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      nanos[jvm] = Long.parseLong(new String(process.getInputStream().readAllBytes(), US_ASCII));
    }
    Arrays.sort(nanos);
    return nanos[JVMS / 2] / 1e6;
  }
}
