package dev.statespace.check;

import static dev.statespace.check.Findings.only;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.check.Stroll.At;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class HeuristicChecksTest {
  record Point(int x, int y) implements State {}

  @Test
  void anOverestimateIsShownWithTheShortestCounterexample() {
    assertThat(only(Check.ADMISSIBILITY, guidedBy(at -> at.place() <= 4 ? 11 - at.place() : 0)))
        .isEqualTo(
            """
            the problem's own heuristic says 7, but these 5 moves reach the goal
              in: the problem
              state: At[place=4]
              path to it: on, on, on, on
              the moves: on, on, on, on, on
              remedy: count only cost that every solution must pay; where one move can do two \
            things at once, take the larger count and not the sum
            """);
  }

  @Test
  void aFalseDeadEndIsAnOverestimate() {
    assertThat(
            only(
                Check.ADMISSIBILITY,
                guidedBy(at -> at.place() == 8 ? Double.POSITIVE_INFINITY : 0)))
        .contains("says Infinity, but this move reaches the goal", "surely a dead end");
  }

  @Test
  void anEstimateAtAGoalMustBeZero() {
    assertThat(only(Check.ESTIMATES, guidedBy(at -> 1))).contains("says 1 at a goal");
  }

  @Test
  void aNegativeOrNanEstimateIsFound() {
    assertThat(only(Check.ESTIMATES, guidedBy(at -> at.place() - 9))).contains("says -9");
    assertThat(only(Check.ESTIMATES, guidedBy(at -> 0.0 / at.place()))).contains("says NaN");
  }

  @Test
  void inconsistencyIsAFaultOnlyWhereConsistencyIsClaimed() {
    Heuristic<At> jumpy = at -> at.place() == 2 ? 7 : 0;
    assertThat(Findings.of(guidedBy(jumpy)).findings()).isEmpty();
    assertThat(only(Check.CONSISTENCY, guidedBy(Heuristic.consistent(jumpy))))
        .contains("goes from 7 to 0 over 'on', which costs 1");
  }

  @Test
  void roundingInASumOfFractionsIsNoOverestimate() {
    Stroll walk =
        new Stroll(30) {
          @Override
          double cost(int from) {
            return 0.1;
          }

          @Override
          public Heuristic<At> heuristic() {
            return Heuristic.consistent(at -> (end - at.place()) * 0.1);
          }
        };
    assertThat(Findings.of(walk).findings()).isEmpty();
  }

  @Test
  void anEstimateThatWaversIsFound() {
    AtomicInteger calls = new AtomicInteger();
    assertThat(only(Check.DETERMINISM, guidedBy(at -> calls.incrementAndGet() == 2 ? 1 : 0)))
        .contains("says 0, then 1");
  }

  @Test
  void aHeuristicThatThrowsDoesNotStopTheOtherChecks() {
    CheckReport report = Findings.of(guidedBy(at -> 0 / (3 - at.place())));
    assertThat(only(Check.EXCEPTIONS, report)).contains("by zero", "At[place=3]");
    assertThat(report.coverage().get(0).extent()).isEqualTo(Coverage.Extent.EXHAUSTIVE);
  }

  @Test
  void theEstimateTowardTheStartIsCheckedInItsOwnDirection() {
    Stroll walk =
        new Stroll.Back(9) {
          @Override
          public Heuristic<At> heuristicToStart() {
            return Heuristic.consistent(at -> 1 + 2 * at.place());
          }
        };
    assertThat(Findings.of(walk).findings())
        .extracting(Finding::summary)
        .containsExactly(
            "heuristicToStart says 1 at a start",
            "heuristicToStart says 3, but this move reaches this state from a start",
            "heuristicToStart claims to be consistent, but goes from 1 to 3 over 'on', which costs 1");
  }

  @Test
  void anEndlessSpaceIsSampledUpToItsDistantGoal() {
    Problem<Point> plane =
        new Problem<>() {
          @Override
          public Point start() {
            return new Point(100, 100);
          }

          @Override
          public boolean isGoal(Point point) {
            return point.equals(new Point(0, 0));
          }

          @Override
          public List<Successor<Point>> successors(Point at) {
            return List.of(
                Successor.of("west", new Point(at.x - 1, at.y)),
                Successor.of("south", new Point(at.x, at.y - 1)),
                Successor.of("north-east", new Point(at.x + 1, at.y + 1)));
          }

          @Override
          public Heuristic<Point> heuristic() {
            return at -> 2 * (Math.abs(at.x) + Math.abs(at.y));
          }
        };
    CheckReport report = Checker.of(plane).within(Duration.ZERO).run();
    assertThat(only(Check.ADMISSIBILITY, report))
        .contains("says 2, but this move reaches the goal");
    assertThat(report.coverage().get(0).extent()).isEqualTo(Coverage.Extent.SAMPLED);
    assertThat(Checker.of(plane).within(Duration.ZERO).run()).isEqualTo(report);
  }

  @Test
  void aGoalOutOfReachIsCheckedFromBehindIfThereArePredecessors() {
    Stroll far =
        new Stroll.Back(1_000_000) {
          @Override
          double estimate(int place) {
            return place == end - 3 ? 4 : 0;
          }
        };
    assertThat(only(Check.ADMISSIBILITY, Checker.of(far).within(Duration.ZERO).run()))
        .contains("says 4, but these 3 moves", "going back from a goal");
  }

  @Test
  void admissibilityIsNotReportedAsCheckedWhenNoGoalWasFound() {
    CheckReport report = Checker.of(new Stroll(1_000_000)).within(Duration.ZERO).run();
    assertThat(report.checks()).doesNotContain(Check.ADMISSIBILITY);
    assertThat(report.toString()).contains("sampled", "no goal among them");
  }

  private static Stroll guidedBy(Heuristic<At> heuristic) {
    return new Stroll(9) {
      @Override
      public Heuristic<At> heuristic() {
        return heuristic;
      }
    };
  }
}
