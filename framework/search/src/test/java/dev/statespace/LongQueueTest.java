package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Breadth-first searches that are long enough to forget the beginning of their queue. */
class LongQueueTest {
  /** An open field, crossed from corner to corner. Some cells also list moves that lead nowhere. */
  private static class Field implements DenseProblem {
    private final int width;
    private final int height;
    private final int crowdedEvery;
    private final long offset;

    Field(int width, int height, int crowdedEvery, long offset) {
      this.width = width;
      this.height = height;
      this.crowdedEvery = crowdedEvery;
      this.offset = offset;
    }

    @Override
    public long packedStart() {
      return offset;
    }

    @Override
    public boolean isGoal(long state) {
      return index(state) == indexSize() - 1;
    }

    @Override
    public void successors(long state, Moves moves) {
      long cell = index(state);
      moves.addIf(cell % width > 0, state - 1, 0);
      moves.addIf(cell % width < width - 1, state + 1, 1);
      if (cell + width < indexSize()) {
        moves.add(state + width, 2);
      }
      for (int idle = 0; cell % crowdedEvery == 0 && idle < 9; idle++) {
        moves.add(state, 3);
      }
    }

    @Override
    public String action(int move) {
      return "move " + move;
    }

    @Override
    public long indexSize() {
      return (long) width * height;
    }

    @Override
    public long index(long state) {
      return state - offset;
    }

    @Override
    public Set<Trait> traits() {
      return Set.of(Trait.UNIT_COSTS, Trait.THREAD_SAFE);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1000, 1000, 2000000, 0",
    "1000, 1000, 199999, 0",
    "1000, 300, 7, 0",
    "1, 300000, 70001, 0",
    "1000, 1000, 2000000, 4294400000"
  })
  void thePathIsAShortestOne(int width, int height, int crowdedEvery, long offset) {
    SearchResult<Packed> result = bfs(new Field(width, height, crowdedEvery, offset));

    assertThat(result.best().orElseThrow().cost()).isEqualTo(width + height - 2);
    assertThat(result.statistics().stored()).isEqualTo((long) width * height);
  }

  @Test
  void aStateCostsUnderTwoBytes() {
    Statistics statistics = bfs(new Field(2000, 2000, Integer.MAX_VALUE, 0)).statistics();

    assertThat(statistics.peakBytes()).isLessThan(2 * statistics.stored());
  }

  @Test
  void movesThatChangeTheirOrderAreNamed() {
    Field shifty =
        new Field(300, 300, Integer.MAX_VALUE, 0) {
          private long calls;

          @Override
          public void successors(long state, Moves moves) {
            super.successors(state, moves);
            if (++calls > 80_000) {
              moves.add(state, 3);
            }
          }
        };

    assertThatThrownBy(() -> bfs(shifty))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("successors must not change");
  }

  private static SearchResult<Packed> bfs(Field field) {
    return Search.of(field).using("bfs").run();
  }
}
