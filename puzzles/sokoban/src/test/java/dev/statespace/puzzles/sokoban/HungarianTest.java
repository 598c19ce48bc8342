package dev.statespace.puzzles.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HungarianTest {
  private static final int FORBIDDEN = 12;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 5, 7})
  void findsWhatTryingEveryPermutationFinds(int size) {
    Random random = new Random(size);
    Hungarian assignment = new Hungarian(size, FORBIDDEN);
    for (int table = 0; table < 300; table++) {
      char[][] costs = new char[size][size];
      for (char[] row : costs) {
        for (int column = 0; column < size; column++) {
          row[column] = (char) Math.min(FORBIDDEN, random.nextInt(10 + table / 15));
        }
      }
      assertThat(assignment.cheapest(costs)).isEqualTo(bruteForce(costs, 0, 0));
    }
  }

  private static double bruteForce(char[][] costs, int row, int taken) {
    double best = row == costs.length ? 0 : Double.POSITIVE_INFINITY;
    for (int column = 0; column < costs.length; column++) {
      if ((taken >> column & 1) == 0 && costs[row][column] != FORBIDDEN) {
        best = Math.min(best, costs[row][column] + bruteForce(costs, row + 1, taken | 1 << column));
      }
    }
    return best;
  }
}
