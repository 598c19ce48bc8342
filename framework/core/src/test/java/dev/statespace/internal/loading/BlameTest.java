package dev.statespace.internal.loading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.ProblemException;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlameTest {
  private static final StackTraceElement JDK = frame(null, "java.util.Arrays");
  private static final StackTraceElement ENGINE = frame("app", "dev.statespace.internal.Table");
  private static final StackTraceElement BUNDLED = frame("app", "dev.statespace.puzzles.Any");
  private static final StackTraceElement PLUGIN = frame("River.java", "River");

  private static StackTraceElement frame(String loader, String type) {
    return new StackTraceElement(loader, null, null, type, "call", "File.java", 7);
  }

  private static String blame(RuntimeException root, StackTraceElement... stack) {
    root.setStackTrace(stack);
    return Blame.describe(new ProblemException("successors threw " + root, root), List.of());
  }

  @Test
  void whatTheEngineThrowsIsItsOwnFaultEvenUnderAPluginsCall() {
    assertThat(blame(new NullPointerException(), JDK, ENGINE))
        .startsWith("statespace itself failed")
        .contains("internal.Table.call(File.java:7)")
        .doesNotContain("successors threw");
    assertThat(blame(new IndexOutOfBoundsException(), ENGINE, PLUGIN, ENGINE))
        .startsWith("statespace itself failed");
  }

  @Test
  void whatAPuzzleThrowsOrIsRefusedIsThePuzzlesFault() {
    assertThat(blame(new IndexOutOfBoundsException(), JDK, PLUGIN, ENGINE))
        .startsWith("the plugin River.java failed");
    assertThat(blame(new IllegalArgumentException(), ENGINE, PLUGIN, ENGINE))
        .startsWith("the plugin River.java failed");
    assertThat(blame(new ArithmeticException(), BUNDLED, ENGINE)).doesNotContain("itself");
  }
}
