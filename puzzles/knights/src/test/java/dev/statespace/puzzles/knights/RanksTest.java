package dev.statespace.puzzles.knights;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RanksTest {
  @Test
  void hasOneRankForEachBoard() {
    // 25! / (12! 12!)
    assertThat(Ranks.BOARDS).isEqualTo(67_603_900);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 12, 24})
  void numbersTheBoardsWithOneEmptySquareInOrderAndBack(int empty) {
    int[] placings =
        IntStream.range(0, 1 << 25)
            .filter(black -> Integer.bitCount(black) == 12 && (black >> empty & 1) == 0)
            .toArray();
    int first = empty * placings.length;

    IntStream wrong =
        IntStream.range(0, placings.length)
            .filter(
                at -> {
                  long board = Boards.of(placings[at], empty);
                  return Ranks.of(board) != first + at || Ranks.board(first + at) != board;
                });

    assertThat(placings.length * 25).isEqualTo(Ranks.BOARDS);
    assertThat(wrong.findFirst()).isEmpty();
  }
}
