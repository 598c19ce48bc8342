package dev.statespace.check;

import static dev.statespace.check.Findings.only;
import static dev.statespace.check.Findings.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Problem;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.check.Stroll.At;
import dev.statespace.check.stranger.Mishaps;
import dev.statespace.internal.wording.Numbers;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StateChecksTest {
  record Cells(int[] cells) implements State {}

  record Items(List<Integer> items) implements State {}

  record Unordered(int a, int b) implements State {
    @Override
    public boolean equals(Object other) {
      return other instanceof Unordered that
          && a + b == that.a + that.b
          && a * b == that.a * that.b;
    }

    @Override
    public int hashCode() {
      return a + b;
    }
  }

  record Counted(int place, int moves) implements State {
    @Override
    public boolean equals(Object other) {
      return other instanceof Counted that && place == that.place;
    }

    @Override
    public int hashCode() {
      return 31 * place + moves;
    }
  }

  record Keyed(int place, boolean key) implements State {
    @Override
    public boolean equals(Object other) {
      return other instanceof Keyed that && place == that.place;
    }

    @Override
    public int hashCode() {
      return place;
    }
  }

  static class Bare implements State {
    final int place;

    Bare(int place) {
      this.place = place;
    }
  }

  static final class CachesItsHash extends Bare {
    private int hash;

    CachesItsHash(int place) {
      super(place);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof CachesItsHash that && place == that.place;
    }

    @Override
    public int hashCode() {
      hash = hash == 0 ? place + 1 : hash;
      return hash;
    }
  }

  @Test
  void aSoundProblemPassesExhaustively() {
    CheckReport report = Findings.of(new Stroll(9));
    assertThat(report.findings()).isEmpty();
    assertThat(report.coverage())
        .containsExactly(new Coverage("Stroll", Coverage.Extent.EXHAUSTIVE, 10, true));
    assertThat(report.checks()).contains(Check.ADMISSIBILITY).doesNotContain(Check.INDEX);
  }

  @Test
  void aSymmetryAndACachedHashAreNoFaults() {
    CheckReport symmetric =
        Findings.of(
            problem(
                new Unordered(0, 0),
                s ->
                    List.of(new Unordered((s.a + 1) % 4, s.b), new Unordered(s.a, (s.b + 1) % 4))));
    assertThat(symmetric.findings()).isEmpty();
    assertThat(symmetric.coverage().get(0).states()).isEqualTo(4 * 5 / 2);
    Problem<CachesItsHash> caching =
        problem(new CachesItsHash(0), s -> List.of(new CachesItsHash((s.place + 1) % 5)));
    assertThat(Findings.of(caching).findings()).isEmpty();
  }

  /** The expensive move comes first, so the check stores the mirror image of the path. */
  @Test
  void aSolutionUnderASymmetryHoldsTheStatesThatItsMovesLeadTo() {
    List<Solution<Unordered>> handed = new ArrayList<>();
    class Pairs implements Problem<Unordered> {
      @Override
      public Unordered start() {
        return new Unordered(0, 0);
      }

      @Override
      public boolean isGoal(Unordered pair) {
        return pair.a + pair.b == 2;
      }

      @Override
      public List<Successor<Unordered>> successors(Unordered pair) {
        return List.of(
            Successor.of("costly", new Unordered(pair.b, pair.a + 1), 5),
            Successor.of("cheap", new Unordered(pair.a + 1, pair.b), 1),
            Successor.of("costly", new Unordered(pair.a, pair.b + 1), 5),
            Successor.of("cheap", new Unordered(pair.b + 1, pair.a), 1));
      }

      @Override
      public Optional<String> notation(Solution<Unordered> solution) {
        handed.add(solution);
        return Optional.empty();
      }
    }

    assertThat(Findings.of(new Pairs()).findings()).isEmpty();
    assertThat(handed.get(0).actions()).containsExactly("cheap", "cheap");
    assertThat(handed.get(0).states().get(1)).hasToString("Unordered[a=1, b=0]");
  }

  @Test
  void aPartThatCannotBePackedIsNamedWithItsPriceAndIsNoFault() {
    record Day(LocalDate date) implements State {}
    Day next = new Day(LocalDate.EPOCH);

    CheckReport report = Findings.of(problem(new Day(null), day -> List.of(next)));

    assertThat(report.findings()).isEmpty();
    assertThat(report.notes())
        .singleElement()
        .asString()
        .contains("java.time.LocalDate", "the memory");
    assertThat(Findings.of(new Stroll(9)).notes()).isEmpty();
  }

  @Test
  void anArrayInARecordIsNamed() {
    Problem<Cells> problem =
        problem(new Cells(new int[2]), s -> List.of(new Cells(s.cells.clone())));
    assertThat(only(Check.EQUALITY, problem)).contains("Cells.cells is an array", "cells=[0, 0]");
    assertThat(Findings.of(problem).coverage().get(0).extent()).isEqualTo(Coverage.Extent.STOPPED);
  }

  @Test
  void aClassWithoutEqualsIsNamed() {
    assertThat(only(Check.EQUALITY, problem(new Bare(0), s -> List.of(new Bare(1 - s.place)))))
        .contains("Bare has no equals");
  }

  @Test
  void aHashOfAFieldThatEqualsIgnoresIsFound() {
    Problem<Counted> problem =
        problem(new Counted(0, 0), s -> List.of(new Counted((s.place + 1) % 20, s.moves + 1)));
    assertThat(only(Check.EQUALITY, problem)).contains("hash codes are 20 and 0");
  }

  @Test
  void anEqualsThatIgnoresWhatTheRulesUseIsFound() {
    Function<Keyed, List<Keyed>> moves =
        s -> List.of(new Keyed(s.key ? 1 : 0, true), new Keyed(0, false));
    assertThat(only(Check.EQUALITY, problem(new Keyed(0, false), moves))).contains("moves differ");
    assertThat(only(Check.EQUALITY, problem(new Keyed(0, false), moves, Keyed::key)))
        .contains("only one is a goal");
  }

  /** The key lies at 0 and opens the door at 60, so the twins on the way there move alike. */
  private static List<Keyed> corridor(Keyed s) {
    return Stream.of(s.place - 1, s.place + 1)
        .filter(to -> to >= 0 && to <= 70 && (to != 60 || s.key))
        .map(to -> new Keyed(to, s.key || to == 0))
        .toList();
  }

  @Test
  void aForgottenFieldThatMattersOnlyFarAwayIsFound() {
    assertThat(only(Check.EQUALITY, problem(new Keyed(3, false), StateChecksTest::corridor)))
        .contains("moves differ", "Keyed[place=59, key=false]", "Keyed[place=59, key=true]");
  }

  @Test
  void aForgottenFieldIsFoundInsideAnObjectBehindALongField() {
    class Bag {
      final Keyed content;

      Bag(Keyed content) {
        this.content = content;
      }
    }
    record Traveller(String map, Bag bag) implements State {
      @Override
      public boolean equals(Object other) {
        return other instanceof Traveller that && bag.content.equals(that.bag.content);
      }

      @Override
      public int hashCode() {
        return bag.content.hashCode();
      }
    }
    Function<Keyed, Traveller> wrap = keyed -> new Traveller("#".repeat(3000), new Bag(keyed));
    Problem<Traveller> problem =
        problem(
            wrap.apply(new Keyed(3, false)),
            s -> corridor(s.bag.content).stream().map(wrap).toList());

    assertThat(only(Check.EQUALITY, problem)).contains("moves differ", "key=true", "key=false");
  }

  @Test
  void aForgottenFieldThatNoRuleReadsIsNoFault() {
    Problem<Keyed> problem =
        problem(new Keyed(0, false), s -> List.of(new Keyed((s.place + 1) % 5, !s.key)));

    assertThat(Findings.of(problem).findings()).isEmpty();
  }

  @Test
  void aChangedStateIsListedBeforeTheExceptionThatItCauses() {
    int[] shared = new int[1];
    record Tally(int step, int[] cells) implements State {}
    Problem<Tally> problem =
        problem(
            new Tally(0, shared),
            s -> List.of(new Tally(s.step + 1, s.cells)),
            s -> {
              shared[0] = s.step;
              return 1 / (1 - shared[0]) == 0;
            });

    assertThat(Findings.of(problem).findings())
        .extracting(Finding::check)
        .containsExactly(Check.IMMUTABILITY, Check.EXCEPTIONS);
  }

  @Test
  void aMoveMadeInTheParentsArrayIsFound() {
    Problem<Cells> problem =
        problem(
            new Cells(new int[2]),
            s -> {
              s.cells[1] = 7;
              return List.of(new Cells(s.cells));
            });
    assertThat(only(Check.IMMUTABILITY, problem))
        .contains("before: Cells[cells=[0, 0]]", "after: Cells[cells=[0, 7]]");
  }

  @Test
  void aStateChangedByTheGoalTestIsFound() {
    Problem<Items> problem =
        problem(
            new Items(new ArrayList<>(List.of(2, 1))),
            s -> List.of(),
            s -> {
              Collections.sort(s.items);
              return false;
            });
    assertThat(only(Check.IMMUTABILITY, problem)).contains("changed after it was made");
  }

  @Test
  void successorsThatKeepTheirOwnVisitedSetAreFound() {
    Set<At> visited = new HashSet<>();
    Problem<At> problem =
        problem(new At(0), s -> Stream.of(new At(1)).filter(visited::add).toList());
    assertThat(only(Check.DETERMINISM, problem))
        .contains("first: step: At[place=1]", "then: no moves");
  }

  @Test
  void successorsThatDependOnEarlierCallsAreFound() {
    AtomicInteger furthest = new AtomicInteger();
    Problem<At> problem =
        problem(
            new At(0),
            s ->
                furthest.accumulateAndGet(s.place(), Math::max) < 5
                    ? List.of(new At(s.place() + 1))
                    : List.of());
    assertThat(only(Check.DETERMINISM, problem)).contains("different moves");
  }

  @Test
  void aGoalTestThatWaversIsFound() {
    AtomicInteger calls = new AtomicInteger();
    Problem<At> problem = problem(new At(0), s -> List.of(), s -> calls.incrementAndGet() == 2);
    assertThat(only(Check.DETERMINISM, problem)).contains("isGoal says false, then true");
  }

  @Test
  void illegalCostsAreFoundWithThePathToThem() {
    for (double cost : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
      Stroll walk =
          new Stroll(9) {
            @Override
            double cost(int from) {
              return from == 2 ? cost : 1;
            }
          };
      assertThat(only(Check.COSTS, walk))
          .contains("'on' costs " + Numbers.format(cost), "At[place=2]", "path to it: on, on\n");
    }
  }

  @Test
  void aNullStateIsFound() {
    assertThat(only(Check.COSTS, problem(new At(0), s -> Arrays.asList(new At(1), null))))
        .contains("gave a null");
  }

  @Test
  void anExceptionIsReportedWithItsStateAndItsLine() {
    Problem<At> problem =
        problem(new At(0), s -> List.of(new At(Mishaps.nextUpToThree(s.place()))));
    assertThat(only(Check.EXCEPTIONS, problem))
        .contains("IndexOutOfBounds", "At[place=3]", "(Mishaps.java:")
        .doesNotContain("SeenSpace");
  }

  @Test
  void aGoalNeedsNoMovesUnlessASearchAsksForThem() {
    Problem<At> problem =
        problem(new At(0), s -> List.of(new At(List.of(1, 2).get(s.place()))), s -> s.place() == 2);
    assertThat(Findings.of(problem).findings()).isEmpty();
  }
}
