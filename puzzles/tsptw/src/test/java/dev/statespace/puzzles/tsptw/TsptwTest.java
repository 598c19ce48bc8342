package dev.statespace.puzzles.tsptw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Search;
import dev.statespace.Solution;
import dev.statespace.plugin.Options;
import dev.statespace.testkit.PluginTests;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.time.Duration;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TsptwTest {
  private static final long NO_TOUR = Integer.MAX_VALUE;

  private final TsptwPuzzle puzzle = new TsptwPuzzle();

  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(puzzle).within(Duration.ZERO).tests();
  }

  /** Times are in tenths, often zero, and obey no triangle inequality. */
  @Test
  void theAnswerIsTheBestOfAllOrders() {
    int tours = 0;
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed * 7919L);
      int size = 2 + random.nextInt(7);
      int[][] times = new int[size][];
      int[][] windows = new int[size][];
      StringBuilder text = new StringBuilder(size + "\n");
      for (int place = 0; place < size; place++) {
        times[place] = random.ints(size, 0, 9).toArray();
        int opens = place == 0 ? 0 : random.nextInt(3 * size);
        windows[place] =
            new int[] {opens, opens + random.nextInt(20) + (place == 0 ? 4 * size : 0)};
      }
      Stream.concat(Stream.of(times), Stream.of(windows))
          .forEach(
              row -> {
                for (int tenths : row) {
                  text.append(tenths / 10).append('.').append(tenths % 10).append(' ');
                }
                text.append('\n');
              });
      long least = least(times, windows, 0, 0, (1 << size) - 2);
      tours += least < NO_TOUR ? 1 : 0;

      var best = Search.of(read(text.toString())).run().best();

      assertThat(best.map(tour -> Math.round(10 * tour.cost())).orElse(NO_TOUR))
          .as("%s", text)
          .isEqualTo(least);
    }
    assertThat(tours).isBetween(100, 290);
  }

  private static long least(int[][] times, int[][] windows, int at, int now, int left) {
    long least = left == 0 && now + times[at][0] <= windows[0][1] ? times[at][0] : NO_TOUR;
    for (int to = 1; to < times.length; to++) {
      int then = Math.max(now + times[at][to], windows[to][0]);
      if ((left >> to & 1) == 1 && then <= windows[to][1]) {
        least = Math.min(least, times[at][to] + least(times, windows, to, then, left ^ 1 << to));
      }
    }
    return least;
  }

  @Test
  void aTourIsWrittenWithItsTimesAfterAnyWait() {
    Tsptw problem = read("# A comment\n3\n0 2 1.5\n2 0 1\n1.5 1 0\n0 20\n6 9\n0 2\n");
    Solution<Tsptw.Tour> tour = Search.of(problem).run().best().orElseThrow();

    assertThat(problem.notation(tour)).contains("0 at 0, 2 at 1.5, 1 at 6, 0 at 8");
  }

  @ParameterizedTest
  @CsvSource({
    "2/0 1/1 0/0 9, in:4:, for place 1",
    "2/0 1/1/0 9/0 9, in:3:1:, 2 travel times",
    "2/0 x/1 0/0 9/0 9, in:2:3:, a time",
    "2/0 1/1 0/0 9/5 4, in:5:3:, 5 or more",
    "2/0 1/1 0/0 9/0 9/0 9, in:6:1:, number of places"
  })
  void aDamagedFileIsRefusedWithItsPlace(String text, String place, String cause) {
    assertThatThrownBy(() -> read(text.replace('/', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(place, cause);
  }

  private Tsptw read(String text) {
    return (Tsptw) puzzle.read(Input.of("in", text), Options.parse(puzzle, "")).get(0).problem();
  }
}
