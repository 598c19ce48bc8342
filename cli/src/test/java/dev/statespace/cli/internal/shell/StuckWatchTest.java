package dev.statespace.cli.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A stack is written innermost first. {@code P} is a plugin, and {@code ~} is the framework. */
class StuckWatchTest {
  private static final int NEVER = -1;
  private static final String SEARCHING = "P.helper P.successors ~Search.run";
  private final List<Thread> threads = List.of(new Thread(), new Thread());

  /** Under a timeout of one second, at four looks a second. */
  private int secondsToEnd(IntFunction<List<String>> stacksAtTick) {
    StuckWatch watchdog = new StuckWatch(Duration.ofSeconds(1));
    for (int tick = 0; tick < 200; tick++) {
      Map<Thread, StackTraceElement[]> stacks = new HashMap<>();
      for (String stack : stacksAtTick.apply(tick)) {
        stacks.put(
            threads.get(stacks.size()),
            Stream.of(stack.split(" "))
                .map(StuckWatchTest::frame)
                .toArray(StackTraceElement[]::new));
      }
      if (watchdog.look(stacks).isPresent()) {
        return tick / 4;
      }
    }
    return NEVER;
  }

  private int secondsToEnd(String... stacks) {
    return secondsToEnd(tick -> List.of(stacks));
  }

  private static StackTraceElement frame(String call) {
    int dot = call.lastIndexOf('.');
    String type = call.substring(0, dot).replace("~", "dev.statespace.");
    String loader = type.equals("P") ? "P.java" : "app";
    return new StackTraceElement(loader, null, null, type, call.substring(dot + 1), "P.java", 1);
  }

  @Test
  void aCallInASearchGetsTheTimeoutAndTwoSeconds() {
    assertThat(secondsToEnd(SEARCHING)).isEqualTo(3);
    assertThat(secondsToEnd("P.heuristic " + SEARCHING)).isEqualTo(3);
    assertThat(secondsToEnd(SEARCHING + " ~cli.Tasks.accept P.read ~cli.Tasks.each")).isEqualTo(3);
  }

  @Test
  void readingAndMakingAHeuristicGetLongerAndASharedTableHasNoLimit() {
    assertThat(secondsToEnd("~text.Input.hasNext P.read ~cli.Tasks.read")).isEqualTo(20);
    assertThat(secondsToEnd("P.create ~Search.run", SEARCHING)).isEqualTo(20);
    assertThat(secondsToEnd("P.get ~Batch.shared P.create ~Search.run", SEARCHING))
        .isEqualTo(NEVER);
    assertThat(secondsToEnd("~pattern.Any.build P.heuristic ~Search.run")).isEqualTo(NEVER);
  }

  @Test
  void callsThatReturnAndAPluginsOwnThreadsAreLeftAlone() {
    assertThat(secondsToEnd(tick -> List.of(tick % 10 == 0 ? "~Search.run" : SEARCHING)))
        .isEqualTo(NEVER);
    assertThat(secondsToEnd("P.run java.lang.Thread.run")).isEqualTo(NEVER);
  }
}
