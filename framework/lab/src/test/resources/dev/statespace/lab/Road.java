import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.Line;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Walk a road a mile for 1, or ride three miles for 5; so the optimum is the road's length. A line
 * is a length, then perhaps a way to misbehave; or "see FILE" for the lines of another file.
 */
public class Road implements Puzzle {
  record Mile(int number) implements State {}

  static int stalls;
  static final List<long[]> HOARD = new ArrayList<>();

  record Trip(int length, String quirk, String detail) implements Problem<Mile> {
    public Mile start() {
      return new Mile(0);
    }

    public boolean isGoal(Mile mile) {
      return mile.number() == length;
    }

    public List<Successor<Mile>> successors(Mile mile) {
      if (mile.number() == 0) {
        misbehave();
      }
      Successor<Mile> walk = Successor.of("walk", new Mile(mile.number() + 1));
      return mile.number() + 3 > length
          ? List.of(walk)
          : List.of(walk, Successor.of("ride", new Mile(mile.number() + 3), 5));
    }

    private void misbehave() {
      switch (quirk) {
        case "throws" -> throw new IllegalStateException("a flat tyre");
        case "exits" -> System.exit(7);
        case "hangs" -> {
          note();
          while (true) {
            LockSupport.park();
          }
        }
        case "hoards" -> {
          while (true) {
            HOARD.add(new long[1 << 14]);
          }
        }
        case "chatters" -> {
          System.out.println("{\"outcome\":\"unsolvable\"}");
          new PrintStream(new FileOutputStream(FileDescriptor.out), true).print("no line break");
        }
        case "notes" -> note();
        case "dozes" -> doze();
        default -> {}
      }
    }

    /** The first time, suspends this process for longer than the tests' timeout. */
    private void doze() {
      if (!new java.io.File(detail).exists()) {
        note();
        String stop = "kill -STOP $PPID; sleep 1.2; kill -CONT $PPID";
        try {
          new ProcessBuilder("sh", "-c", stop).start().waitFor();
        } catch (IOException | InterruptedException e) {
          throw new IllegalStateException(e);
        }
      }
    }

    /** Appends this process's id to a file. */
    private void note() {
      if (!detail.isEmpty()) {
        try (FileOutputStream out = new FileOutputStream(detail, true)) {
          out.write((ProcessHandle.current().pid() + "\n").getBytes());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
  }

  public String name() {
    return "road";
  }

  public List<Instance> read(Input input, Options options) {
    List<Instance> instances = new ArrayList<>();
    for (Line line : input.lines()) {
      String[] words = (line.text() + "  ").split(" ", 3);
      String detail = words[2].strip();
      if (words[0].equals("see")) {
        Path other = input.path().orElseThrow().resolveSibling(words[1]);
        instances.addAll(read(Input.of(other), options));
        continue;
      }
      int length = line.tokens().get(0).toInt("a length", 0, 1_000_000);
      Instance instance = Instance.of(new Trip(length, words[1], detail));
      instances.add(words[1].equals("costs") ? instance.stating(Double.parseDouble(detail), 0) : instance);
    }
    return instances;
  }

  public List<HeuristicFactory> heuristics() {
    return List.of(
        HeuristicFactory.of("road", "miles", "", Trip.class, (trip, batch) -> milesLeft(trip, 1)),
        HeuristicFactory.of("road", "stalling", "", Trip.class, (trip, batch) -> milesLeft(trip, stalls++ == 0 ? survey() : 1)),
        HeuristicFactory.of("road", "gloomy", "", Trip.class, (trip, batch) -> milesLeft(trip, 10)),
        HeuristicFactory.of(
            "road",
            "surveyed",
            "",
            Trip.class,
            (trip, batch) -> milesLeft(trip, batch.shared("survey", Integer.class, Road::survey))));
  }

  private static Heuristic<Mile> milesLeft(Trip trip, int price) {
    return mile -> price * (trip.length() - mile.number());
  }

  private static Integer survey() {
    try {
      Thread.sleep(200);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return 1;
  }

  public List<Example> examples() {
    return List.of(new Example("lane", "4"), new Example("avenue", "9"));
  }

  public Optional<Generator> generator() {
    return Optional.of((size, random, options) -> size + random.nextInt(3) + "\n");
  }
}
