package dev.statespace.puzzles.knapsack;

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

class KnapsackTest {
  private final KnapsackPuzzle puzzle = new KnapsackPuzzle();

  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(puzzle).within(Duration.ZERO).tests();
  }

  @Test
  void theAnswerIsThatOfATableOverEveryCapacity() {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed * 7919L);
      int count = random.nextInt(90);
      // The same knapsack in a smaller unit is large enough for the coarse bound.
      long scale = seed % 5 == 0 ? 1_000_003 : 1;
      long[] best = new long[1 + random.nextInt(600)];
      StringBuilder text = new StringBuilder(count + " " + (best.length - 1) * scale + "\n");
      for (int item = 0; item < count; item++) {
        int weight = random.nextInt(60);
        int profit = seed % 2 == 0 ? weight + 5 : random.nextInt(30);
        text.append(profit).append(' ').append(weight * scale).append('\n');
        for (int room = best.length - 1; room >= weight; room--) {
          best[room] = Math.max(best[room], best[room - weight] + profit);
        }
      }

      assertThat(solve(read(text.toString())).reward())
          .as("%s", text)
          .isEqualTo((double) best[best.length - 1]);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "3 10/10 5/40 4/30 6/0 1 1, items 2 3",
    "3/7 10 5/8 40 4/9 30 6/10, items 8 9",
    "2 0.3/1.5 0.1/1.5 0.2, items 1 2",
    "2 9007199254740993/5 9007199254740993/6 9007199254740994, items 1",
    "2 9007199254740992/5 9007199254740992/1 1, items 1",
    "1 1/5 2, no items"
  })
  void eachFormIsReadExactly(String text, String items) {
    Knapsack problem = read(text.replace('/', '\n'));

    assertThat(problem.notation(solve(problem))).contains(items);
  }

  @ParameterizedTest
  @CsvSource({
    "2 10/1 1, in:2:, item 2 of 2",
    "2 10/1 1/2, in:3:1:, item 2 of 2",
    "1 10/1 1/1 7/2 2, in:3:1:, after 1 items",
    "3 10/1 1/2 2/3 3/0 1, in:5:1:, after 3 items",
    "1 10/1 -1, in:2:3:, from 0",
    "1 10/1 -0.5, in:2:3:, zero or more",
    "2/1 1 1/2 1 1, in:3:, the capacity",
    "2/1 1 1/1 1 1/5, in:3:1:, a second 1"
  })
  void aDamagedFileIsRefusedWithItsPlace(String text, String place, String cause) {
    assertThatThrownBy(() -> read(text.replace('/', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(place, cause);
  }

  private static Solution<Knapsack.Pack> solve(Knapsack problem) {
    return Search.of(problem).run().best().orElseThrow();
  }

  private Knapsack read(String text) {
    return (Knapsack) puzzle.read(Input.of("in", text), Options.parse(puzzle, "")).get(0).problem();
  }
}
