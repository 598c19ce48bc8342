package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.fixtures.Jvm;
import java.util.List;
import org.junit.jupiter.api.Test;

class FullHeapTest {
  /** Its own key, so that the heap fills with what no budget counts. */
  static final class Heavy {
    private final byte[] ballast = new byte[2000];
    private long number;

    Heavy(long number) {
      this.number = number;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Heavy that && number == that.number;
    }

    @Override
    public int hashCode() {
      return (int) number + ballast.length;
    }
  }

  public static void main(String[] arguments) {
    var space =
        StateSpace.from(new Heavy(1))
            .moves(at -> List.of(new Heavy(2 * at.number), new Heavy(2 * at.number + 1)))
            .until(at -> false)
            .guidedBy(at -> 1);
    List<Runnable> questions =
        List.of(
            () -> space.eachGoal().findFirst(),
            () -> space.bestPaths().findFirst(),
            () -> space.distances().pathTo(new Heavy(-1)),
            () -> space.distances().toMap(),
            space::onBestPaths,
            space::closest);
    for (Runnable question : questions) {
      try {
        question.run();
      } catch (LimitException stopped) {
        System.out.println(stopped.getMessage());
      }
    }
  }

  @Test
  void everyQuestionEndsWithALimitException() throws Exception {
    assertThat(Jvm.run(FullHeapTest.class, "-Xmx16m", "-XX:+UseG1GC").lines())
        .hasSize(7)
        .containsOnly("memory was full before the search had the whole answer", "exit 0");
  }
}
