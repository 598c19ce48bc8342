package dev.statespace.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.UsageException;
import dev.statespace.explore.Cutoff.Reason;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplorerLimitsTest {
  private static final RandomSpace NETWORK = RandomSpace.random(5, 5000, 15_000, 2, false);
  private static final List<Long> LAYERS = NETWORK.expected().layers();

  @TempDir Path folder;

  private List<Explorer<?>> everyWay() {
    Explorer<?> dense = Explorer.of(new Forms.Dense(NETWORK));
    return List.of(
        Explorer.of(Forms.objects(NETWORK)),
        dense,
        dense.maxMemory(2000),
        dense.onDisk(folder, ""));
  }

  private static void assertPartial(Exploration<?> found, Reason reason, int layers) {
    assertThat(found.cutoff().map(Cutoff::reason)).hasValue(reason);
    assertThat(found.isComplete()).isFalse();
    assertThat(found.hasEveryLayer()).isFalse();
    assertThat(found.layers()).isEqualTo(LAYERS.subList(0, layers));
    assertThat(found.farthest()).isNotEmpty();
    assertThat(found.deadEnds()).isEmpty();
  }

  @Test
  void theLimitOnDepthKeepsThatLayer() {
    everyWay().forEach(way -> assertPartial(way.maxDepth(4).run(), Reason.DEPTH, 5));
  }

  @Test
  void theLimitOnExpansionsIsNeverPassed() {
    long threeLayers = LAYERS.get(0) + LAYERS.get(1) + LAYERS.get(2);
    for (Explorer<?> way : everyWay()) {
      Exploration<?> found = way.maxExpansions(threeLayers).countingDeadEnds().run();
      assertPartial(found, Reason.EXPANSIONS, 4);
      assertThat(found.expanded()).isEqualTo(threeLayers);
    }
  }

  @Test
  void aTimeoutOfZeroExpandsNothing() {
    for (Explorer<?> way : everyWay()) {
      Exploration<?> found = way.timeout(Duration.ZERO).run();
      assertThat(found.cutoff().map(Cutoff::reason)).hasValue(Reason.TIME);
      assertThat(found.expanded()).isZero();
    }
  }

  @Test
  void anInterruptKeepsTheFinishedLayersAndTheFlag() {
    for (Explorer<?> way : everyWay()) {
      Exploration<?> found =
          way.onLayer(
                  (depth, states) -> {
                    if (depth == 3) {
                      Thread.currentThread().interrupt();
                    }
                  })
              .run();
      assertThat(Thread.interrupted()).isTrue();
      assertPartial(found, Reason.INTERRUPTED, 4);
    }
  }

  @Test
  void whenNoWayFitsInMemoryTheDeepestAttemptIsReported() {
    Exploration<?> found = Explorer.of(new Forms.Dense(NETWORK)).maxMemory(1000).run();
    assertThat(found.layers()).hasSizeGreaterThan(1);
    assertPartial(found, Reason.MEMORY, found.layers().size());
    assertThat(found.footprint().peakBytes()).isBetween(1L, 1000L);
  }

  @Test
  void aFullHeapIsALimitAndNotAnError() throws IOException {
    byte[] output = ChildJvm.start(Endless.class).getInputStream().readAllBytes();
    assertThat(new String(output).strip()).isEqualTo("MEMORY [1, 2, 4, 8]");
  }

  @Test
  void aNegativeLimitIsRefused() {
    assertThatThrownBy(() -> everyWay().get(0).maxDepth(-1)).isInstanceOf(UsageException.class);
  }

  record Heavy(String path, String ballast) implements State {}

  static final class Endless implements Problem<Heavy> {
    public static void main(String[] arguments) {
      Exploration<Heavy> found = Explorer.of(new Endless()).run();
      System.out.println(
          found.cutoff().orElseThrow().reason() + " " + found.layers().subList(0, 4));
    }

    @Override
    public Heavy start() {
      return new Heavy("", "");
    }

    @Override
    public boolean isGoal(Heavy state) {
      return false;
    }

    @Override
    public List<Successor<Heavy>> successors(Heavy state) {
      // Equal strings are stored once, so each pair of states has a ballast of its own.
      String ballast = state.path() + "x".repeat(5_000);
      return List.of(
          Successor.of("left", new Heavy(state.path() + "l", ballast)),
          Successor.of("right", new Heavy(state.path() + "r", ballast)));
    }
  }
}
