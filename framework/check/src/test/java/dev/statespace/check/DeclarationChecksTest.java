package dev.statespace.check;

import static dev.statespace.check.Findings.only;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.SinkProblem;
import dev.statespace.Successor;
import dev.statespace.SuccessorSink;
import dev.statespace.Trait;
import dev.statespace.check.Stroll.At;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class DeclarationChecksTest {
  @Test
  void aSoundReversibleProblemPasses() {
    CheckReport report = Findings.of(new Stroll.Back(9));
    assertThat(report.findings()).isEmpty();
    assertThat(report.checks()).contains(Check.PREDECESSORS, Check.GOALS, Check.CONSISTENCY);
  }

  @Test
  void falseTraitsAreFound() {
    assertThat(only(Check.TRAITS, declaring(Trait.UNIT_COSTS, 2)))
        .contains("declares UNIT_COSTS, but 'on' costs 2");
    assertThat(only(Check.TRAITS, declaring(Trait.WHOLE_COSTS, 1.5)))
        .contains("declares WHOLE_COSTS, but 'on' costs 1.5");
    assertThat(only(Check.TRAITS, declaring(Trait.TWO_WAY, 2)))
        .contains("no move of that cost undoes it");
  }

  @Test
  void trueTraitsPass() {
    for (Trait trait : Trait.values()) {
      assertThat(Findings.of(declaring(trait, 1)).findings()).isEmpty();
    }
  }

  @Test
  void aScratchFieldInAThreadSafeProblemIsFound() {
    Stroll walk =
        new Stroll(20) {
          private volatile At scratch;

          @Override
          public List<Successor<At>> successors(At at) {
            scratch = at;
            LockSupport.parkNanos(500_000);
            return super.successors(scratch);
          }

          @Override
          public Set<Trait> traits() {
            return Set.of(Trait.THREAD_SAFE);
          }
        };
    assertThat(only(Check.THREADS, walk)).contains("on several threads");
  }

  /** It uses its scratch field only far from the start. */
  private static class Scribbler extends Stroll {
    private volatile int scratch;

    Scribbler() {
      super(400);
    }

    @Override
    double estimate(int place) {
      if (place < 200) {
        return 0;
      }
      scratch = end;
      scratch = scratch - place;
      pause();
      return scratch;
    }

    void pause() {}

    @Override
    public Set<Trait> traits() {
      return Set.of(Trait.THREAD_SAFE);
    }
  }

  @Test
  void aScratchFieldUnderALockIsNoFault() {
    Stroll walk =
        new Scribbler() {
          @Override
          synchronized double estimate(int place) {
            return super.estimate(place);
          }
        };
    assertThat(Findings.of(walk).findings()).isEmpty();
  }

  @Test
  void aRaceFarFromTheStartIsFound() {
    Stroll walk =
        new Scribbler() {
          @Override
          void pause() {
            LockSupport.parkNanos(100_000);
          }
        };
    assertThat(only(Check.THREADS, walk)).contains("on several threads");
  }

  @Test
  void aSinkMustGetTheListsMovesEvenFromInsideAdd() {
    class Pushing extends Stroll implements SinkProblem<At> {
      private int step;

      Pushing() {
        super(9);
      }

      @Override
      public void successors(At at, SuccessorSink<At> sink) {
        List<Successor<At>> moves = successors(at);
        for (step = 0; step < moves.size(); step++) {
          sink.add(moves.get(step).action(), moves.get(step).state());
        }
      }
    }
    Stroll mispriced =
        new Pushing() {
          @Override
          double cost(int from) {
            return 2;
          }
        };
    Stroll sound =
        new Pushing() {
          @Override
          public void successors(At at, SuccessorSink<At> sink) {
            successors(at).forEach(move -> sink.add(move.action(), move.state()));
          }
        };

    assertThat(only(Check.SINK, mispriced)).contains("added: on: At", "in the list: on (cost 2)");
    assertThat(only(Check.SINK, new Pushing())).contains("from inside add");
    assertThat(Findings.of(sound).checks()).contains(Check.SINK);
    assertThat(Findings.of(sound).findings()).isEmpty();
  }

  @Test
  void wrongPredecessorsAreListedBeforeTheOverestimateThatIsBuiltOnThem() {
    Stroll walk =
        new Stroll.Back(9) {
          @Override
          public List<Successor<At>> predecessors(At at) {
            return List.of();
          }

          @Override
          double estimate(int place) {
            boolean reached = place == end || !predecessors(new At(place + 1)).isEmpty();
            return reached ? end - place : Double.POSITIVE_INFINITY;
          }
        };
    assertThat(Findings.of(walk).findings())
        .extracting(Finding::check)
        .containsExactly(Check.PREDECESSORS, Check.ADMISSIBILITY);
  }

  @Test
  void aMissingPredecessorIsFound() {
    Stroll walk =
        new Stroll.Back(9) {
          @Override
          public List<Successor<At>> predecessors(At at) {
            return at.place() == 4 ? List.of() : super.predecessors(at);
          }
        };
    assertThat(only(Check.PREDECESSORS, walk)).contains("does not list it", "At[place=4]");
  }

  @Test
  void anInventedPredecessorIsFound() {
    Stroll walk =
        new Stroll.Back(9) {
          @Override
          public List<Successor<At>> predecessors(At at) {
            List<Successor<At>> moves = new ArrayList<>(super.predecessors(at));
            moves.add(Successor.of("jump", start()));
            return moves;
          }
        };
    assertThat(only(Check.PREDECESSORS, walk)).contains("'jump'", "successors has no such move");
  }

  @Test
  void predecessorsWithTheWrongActionOrCostAreFound() {
    Stroll misnamed =
        new Stroll.Back(9) {
          @Override
          public List<Successor<At>> predecessors(At at) {
            return successors(at);
          }
        };
    Stroll mispriced =
        new Stroll.Back(9) {
          @Override
          double cost(int from) {
            return 2;
          }
        };
    assertThat(only(Check.PREDECESSORS, misnamed)).contains("not of the move that undoes it");
    assertThat(only(Check.PREDECESSORS, mispriced)).contains("'on' of cost 2");
  }

  @Test
  void aWrongListOfGoalsIsFoundBothWays() {
    Stroll walk =
        new Stroll.Back(9) {
          @Override
          public List<At> goals() {
            return List.of(new At(8));
          }
        };
    assertThat(only(Check.GOALS, walk)).contains("isGoal rejects", "goals() does not list");
  }

  @Test
  void aFalseProofOfUnsolvabilityIsRefutedByASolution() {
    Stroll walk =
        new Stroll(3) {
          @Override
          public Optional<String> whyUnsolvable() {
            return Optional.of("the length is odd");
          }
        };
    assertThat(only(Check.UNSOLVABLE, walk))
        .contains("\"the length is odd\", but these 3 moves reach the goal", "on, on, on");
  }

  private static Stroll declaring(Trait trait, double costOfOneMove) {
    return new Stroll(9) {
      @Override
      double cost(int from) {
        return from == 8 ? costOfOneMove : 1;
      }

      @Override
      public Set<Trait> traits() {
        return Set.of(trait);
      }
    };
  }
}
