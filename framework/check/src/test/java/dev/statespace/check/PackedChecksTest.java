package dev.statespace.check;

import static dev.statespace.check.Findings.only;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Heuristic;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.IncrementalHeuristic;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PackedChecksTest {
  /** Counts down from 9 to 0, by one or by two. */
  static class Countdown implements DenseProblem, IncrementalHeuristic {
    @Override
    public long packedStart() {
      return 9;
    }

    @Override
    public boolean isGoal(long state) {
      return state == 0;
    }

    @Override
    public void successors(long state, Moves moves) {
      for (int step = 1; step <= Math.min(2, state); step++) {
        moves.add(state - step, step, step);
      }
    }

    @Override
    public String action(int move) {
      return "minus " + move;
    }

    @Override
    public long indexSize() {
      return 10;
    }

    @Override
    public Set<Trait> traits() {
      return Set.of(Trait.WHOLE_COSTS);
    }

    @Override
    public Heuristic<Packed> heuristic() {
      return this;
    }

    @Override
    public double estimate(long state) {
      return state;
    }

    @Override
    public int update(int parentEstimate, long parent, int move, long state) {
      return parentEstimate - move;
    }
  }

  /** Counts up to 3 in its second word. */
  static class TwoWords implements WideProblem {
    @Override
    public long[] packedStart() {
      return new long[2];
    }

    @Override
    public boolean isGoal(long[] state) {
      return state[1] == 3;
    }

    @Override
    public void successors(long[] state, WideMoves moves) {
      state[1]++;
      moves.add(state, 0);
    }

    @Override
    public String action(int move) {
      return "up";
    }
  }

  @Test
  void soundPackedAndWideProblemsPass() {
    CheckReport report = Findings.of(new Countdown());
    assertThat(report.findings()).isEmpty();
    assertThat(report.checks()).contains(Check.PACKED_FORM, Check.INDEX, Check.INCREMENTAL);
    assertThat(Findings.of(new TwoWords()).findings()).isEmpty();
  }

  @Test
  void anIndexOutOfRangeIsFound() {
    Countdown problem =
        new Countdown() {
          @Override
          public long indexSize() {
            return 9;
          }
        };
    assertThat(only(Check.INDEX, problem)).contains("index is 9, but indexSize() is 9");
  }

  @Test
  void anIndexThatCollidesIsFound() {
    Countdown problem =
        new Countdown() {
          @Override
          public long index(long state) {
            return Math.max(state, 1);
          }
        };
    assertThat(only(Check.INDEX, problem)).contains("two states have the index 1", "0x0", "0x1");
  }

  @Test
  void anIndexThatDoesNotRoundTripIsFound() {
    Countdown problem =
        new Countdown() {
          @Override
          public long index(long state) {
            return 9 - state;
          }
        };
    assertThat(only(Check.INDEX, problem)).contains("0x9 has the index 0, but stateAt(0) is 0x0");
  }

  @Test
  void aWrongIncrementalEstimateIsFound() {
    Countdown problem =
        new Countdown() {
          @Override
          public int update(int parentEstimate, long parent, int move, long state) {
            return parentEstimate - 1;
          }
        };
    assertThat(only(Check.INCREMENTAL, problem))
        .contains("updates 9 to 8 over 'minus 2', but the full estimate there is 7");
  }

  @Test
  void anIncrementalEstimateMustBeWhole() {
    Countdown problem =
        new Countdown() {
          @Override
          public double estimate(long state) {
            return state == 9 ? 8.5 : state;
          }
        };
    assertThat(only(Check.INCREMENTAL, problem)).contains("is incremental, but says 8.5");
  }

  @Test
  void anObjectViewThatDisagreesIsFound() {
    Countdown problem =
        new Countdown() {
          @Override
          public Packed start() {
            return new Packed(8);
          }

          @Override
          public boolean isGoal(Packed state) {
            return false;
          }

          @Override
          public List<Successor<Packed>> successors(Packed state) {
            return super.successors(state).stream().limit(1).toList();
          }

          @Override
          public double estimate(Packed state) {
            return 0;
          }
        };
    assertThat(only(Check.PACKED_FORM, problem))
        .contains("of start", "of isGoal", "of successors", "of the problem's own heuristic");
  }

  @Test
  void successorsThatKeepTheirPlaceInAFieldAreFound() {
    Countdown problem =
        new Countdown() {
          private int step;

          @Override
          public void successors(long state, Moves moves) {
            for (step = 1; step <= Math.min(2, state); step++) {
              moves.add(state - step, step, step);
            }
          }
        };
    assertThat(only(Check.PACKED_FORM, problem)).contains("from inside add");
  }

  @Test
  void aWideStateOfAnotherLengthIsFound() {
    TwoWords problem =
        new TwoWords() {
          @Override
          public void successors(long[] state, WideMoves moves) {
            moves.add(new long[3], 0);
          }
        };
    assertThat(only(Check.PACKED_FORM, problem)).contains("3 words, but the start has 2");
  }

  @Test
  void aGoalTestThatChangesTheLentWordsIsFound() {
    TwoWords problem =
        new TwoWords() {
          @Override
          public boolean isGoal(long[] state) {
            return ++state[1] == 4;
          }
        };
    assertThat(only(Check.IMMUTABILITY, problem)).contains("changed the words that it was lent");
  }
}
