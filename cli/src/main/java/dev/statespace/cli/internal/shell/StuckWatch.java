package dev.statespace.cli.internal.shell;

import dev.statespace.Batch;
import dev.statespace.internal.loading.Blame;
import dev.statespace.internal.settings.Units;
import dev.statespace.internal.wording.SafeText;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Ends the program when a call to a plugin outlasts the timeout. A search checks its limits between
 * such calls, and Java cannot stop a thread, so nothing gentler is left.
 *
 * <p>It looks at the threads' stacks, which costs the search nothing. It counts its looks and not
 * the time, so a program that was suspended is not taken for a stuck one.
 */
final class StuckWatch {
  private static final Duration TICK = Duration.ofMillis(250);
  private static final Duration GRACE = Duration.ofSeconds(2);

  /** The calls that read a file or make a heuristic. They are off a search's clock. */
  private static final Set<String> PREPARING = Set.of("read", "create", "heuristic");

  private static final Duration LEAST_TO_PREPARE = Duration.ofSeconds(20);
  private static final int TIMEOUTS_TO_PREPARE = 10;

  /** A call, known by its method and all the frames below it, and how long it has been seen. */
  private record Sighting(List<String> call, Duration age) {}

  private final Duration searchLimit;
  private final Duration preparingLimit;
  private Map<Thread, Sighting> sightings = Map.of();

  StuckWatch(Duration timeout) {
    searchLimit = timeout.plus(GRACE);
    Duration scaled = timeout.multipliedBy(TIMEOUTS_TO_PREPARE);
    preparingLimit = scaled.compareTo(LEAST_TO_PREPARE) > 0 ? scaled : LEAST_TO_PREPARE;
  }

  void start(Terminal terminal) {
    Thread thread = new Thread(() -> watch(terminal), "watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  private void watch(Terminal terminal) {
    while (true) {
      try {
        Thread.sleep(TICK.toMillis());
        Optional<String> report =
            look(terminal.showsLife() ? Map.of() : Thread.getAllStackTraces());
        if (report.isPresent()) {
          System.err.println("statespace: " + SafeText.lines(report.get()));
          Runtime.getRuntime().halt(ExitCode.LIMIT);
        }
      } catch (OutOfMemoryError full) {
        // The search is about to notice that, and to end.
      } catch (InterruptedException e) {
        return;
      }
    }
  }

  /** Takes one tick's stacks, and reports a call that has been there for too long. */
  Optional<String> look(Map<Thread, StackTraceElement[]> stacks) {
    Map<Thread, Sighting> before = sightings;
    sightings = new HashMap<>();
    List<List<StackTraceElement>> all = stacks.values().stream().map(StuckWatch::work).toList();
    if (all.stream().anyMatch(StuckWatch::isBuildingTable)) {
      return Optional.empty();
    }
    boolean anyPreparing = all.stream().anyMatch(StuckWatch::isPreparing);
    for (Map.Entry<Thread, StackTraceElement[]> thread : stacks.entrySet()) {
      List<StackTraceElement> frames = work(thread.getValue());
      List<String> call = callToPlugin(frames);
      // While one thread prepares, the others may be waiting for it, or helping.
      if (call.isEmpty() || isPreparing(frames) != anyPreparing) {
        continue;
      }
      call.add(anyPreparing ? "preparing" : "searching");
      Sighting last = before.get(thread.getKey());
      Duration age =
          last != null && last.call().equals(call) ? last.age().plus(TICK) : Duration.ZERO;
      sightings.put(thread.getKey(), new Sighting(call, age));
      if (age.compareTo(anyPreparing ? preparingLimit : searchLimit) >= 0) {
        String advice = anyPreparing ? " (a table that Batch.shared builds has no limit)" : "";
        return Blame.describe(
            thread.getValue(),
            "the time limit was reached, and it has been stuck in one call for "
                + Units.describe(age)
                + advice);
      }
    }
    return Optional.empty();
  }

  /**
   * The frames above the command line's own, outermost first. A reader may call back into those.
   */
  private static List<StackTraceElement> work(StackTraceElement[] stack) {
    List<StackTraceElement> frames = new ArrayList<>();
    for (StackTraceElement frame : stack) {
      frames.add(0, frame);
      if (frame.getClassName().startsWith("dev.statespace.cli.")) {
        break;
      }
    }
    return frames;
  }

  /** Empty outside any plugin, and on a thread that a plugin started. */
  private static List<String> callToPlugin(List<StackTraceElement> frames) {
    List<String> call = new ArrayList<>();
    boolean fromFramework = false;
    for (StackTraceElement frame : frames) {
      call.add(frame.getClassName() + "." + frame.getMethodName());
      if (Blame.isPlugin(frame.getClassLoaderName())) {
        return fromFramework ? call : List.of();
      }
      fromFramework |= isFramework(frame);
    }
    return List.of();
  }

  private static boolean isPreparing(List<StackTraceElement> frames) {
    for (int i = 1; i < frames.size(); i++) {
      if (PREPARING.contains(frames.get(i).getMethodName()) && isFramework(frames.get(i - 1))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isBuildingTable(List<StackTraceElement> frames) {
    for (StackTraceElement frame : frames) {
      String type = frame.getClassName();
      if ((type.equals(Batch.class.getName()) && frame.getMethodName().equals("shared"))
          || (type.startsWith("dev.statespace.pattern.") && isPreparing(frames))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isFramework(StackTraceElement frame) {
    return frame.getClassName().startsWith("dev.statespace.")
        && !Blame.isPlugin(frame.getClassLoaderName());
  }
}
