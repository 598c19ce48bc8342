package dev.statespace.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.CannotRunException;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.SinkProblem;
import dev.statespace.State;
import dev.statespace.StateSpace;
import dev.statespace.SuccessorSink;
import dev.statespace.explore.RichStatesTest.Row;
import dev.statespace.explore.RichStatesTest.Rules;
import dev.statespace.explore.RichStatesTest.Word;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("ReferenceEquality")
class CopiesOnDiskTest {
  record City(int number) {}

  record Trip(int day, int lane, City city) implements State {}

  private static final City HOME = new City(0);

  @TempDir Path folder;

  private <S extends State> Explorer<S> onDisk(Problem<S> problem) {
    return Explorer.of(problem).onDisk(folder, "");
  }

  private <S extends State> Explorer<S> onDisk(S start, Function<S, List<S>> next) {
    return onDisk(new Rules<>(start, next, state -> false));
  }

  private static void assertRefused(Explorer<?> explorer, String... words) {
    assertThatThrownBy(explorer::run)
        .isInstanceOfAny(CannotRunException.class, ProblemException.class)
        .hasMessageContainingAll(words);
  }

  /** One of eight lanes goes on each day, so a random walk stays near the start. */
  private static Rules<Trip> narrowRoad(int pickUp, Predicate<Trip> goal) {
    return new Rules<>(
        new Trip(0, 0, null),
        trip ->
            IntStream.range(0, trip.lane() == 0 && trip.day() < 60 ? 8 : 0)
                .mapToObj(
                    n -> new Trip(trip.day() + 1, n, trip.day() == pickUp ? HOME : trip.city()))
                .toList(),
        goal);
  }

  @Test
  void aConstantThatComesLateAndMattersLaterIsNamedAlsoAfterAResume() {
    Explorer<Trip> explorer = onDisk(narrowRoad(10, t -> t.day() == 55 && t.city() == HOME));

    assertThat(explorer.maxDepth(20).run().layers()).hasSize(21);
    assertRefused(explorer, "goal test", "Trip.city (City)", "day=55");
    assertRefused(explorer, "Trip.city (City)");
  }

  /** The second layer is wider than the sample, and only one of its states goes on. */
  @Test
  void oneGoalThatOnlyAnOriginalReachesIsFoundInAWideSpace() {
    Function<Trip, List<Trip>> fan =
        trip ->
            trip.day() < 2
                ? IntStream.range(0, 200)
                    .mapToObj(n -> new Trip(trip.day() + 1, 200 * trip.lane() + n, new City(1)))
                    .toList()
                : Stream.of(new Trip(3, 0, HOME)).filter(home -> trip.lane() == 39_999).toList();

    assertRefused(
        onDisk(new Rules<>(new Trip(0, 0, new City(1)), fan, trip -> trip.city() == HOME)),
        "Trip.city");
  }

  @Test
  void aCostThatDependsOnIdentityIsNamed() {
    var space =
        StateSpace.from(HOME).moves(city -> List.of(HOME)).costs((a, b) -> a == HOME ? 1 : 2);

    assertRefused(onDisk(space.problem()), "other moves or costs", "(City)");
  }

  @Test
  void aListsClassIsNamedOnlyIfTheRulesCanTell() {
    Row start = new Row(new LinkedList<>(List.of(1)));
    Function<Row, List<Row>> casts =
        row -> List.of(new Row(List.of(((LinkedList<Integer>) row.values()).getFirst())));
    Function<Row, List<Row>> asks =
        row -> row.values() instanceof LinkedList ? List.of(new Row(List.of())) : List.of();

    assertRefused(onDisk(start, casts), "ClassCastException", "Row.values (LinkedList)");
    assertRefused(onDisk(start, asks), "Row.values (LinkedList)");
    assertThat(onDisk(start, row -> List.of(new Row(List.of()))).run().states()).isEqualTo(2);
  }

  @Test
  void aLiteralComesBackAsItself() {
    String stop = "stop";
    Function<Word, List<Word>> next = word -> List.of(new Word(word.text() == stop ? "end" : stop));

    assertThat(onDisk(new Word("go"), next).run().states()).isEqualTo(3);
  }

  @Test
  void aConstructorThatChangesItsArgumentsIsNamed() {
    record Timers(List<Integer> left) {
      Timers {
        tick(left);
      }

      static int tick(List<Integer> left) {
        return left.set(0, left.get(0) - 1);
      }
    }
    record Oven(Timers timers) implements State {}

    assertRefused(
        onDisk(new Oven(new Timers(Arrays.asList(10))), oven -> List.of()),
        "Timers has a constructor that changes its arguments");
  }

  @Test
  void aStateWithoutEqualsOrWithABadHashCodeIsNamed() {
    final class Bare implements State {}
    record Sloppy(int value) implements State {
      @Override
      public boolean equals(Object other) {
        return other instanceof Sloppy that && value == that.value;
      }

      @Override
      public int hashCode() {
        return System.identityHashCode(this);
      }
    }

    assertRefused(onDisk(new Bare(), bare -> List.of(new Bare())), "Bare");
    assertRefused(onDisk(new Sloppy(1), sloppy -> List.of()), "Sloppy has a hashCode");
  }

  @Test
  void aVisitedSetInTheMovesIsNamedWhereverItBegins() {
    for (int from : new int[] {0, 40}) {
      Set<Trip> visited = new HashSet<>();
      Rules<Trip> road = narrowRoad(0, trip -> false);
      Function<Trip, List<Trip>> next =
          t -> road.next().apply(t).stream().filter(n -> t.day() < from || visited.add(n)).toList();

      assertRefused(onDisk(road.start(), next), "asking twice", "day=" + from);
    }
  }

  @Test
  void aMoveThatChangesAListIsNamedEvenIfItChangesItBack() {
    var space =
        StateSpace.<List<Integer>>from(new ArrayList<>(List.of(1, 2)))
            .<String>successors(
                (row, sink) -> {
                  Collections.swap(row, 0, 1);
                  sink.add("swap", row);
                  Collections.swap(row, 0, 1);
                });
    Function<Row, List<Row>> grow = row -> row.values().add(1) ? List.of(row) : List.of();

    assertThatThrownBy(onDisk(space.problem())::run).isInstanceOf(ProblemException.class);
    assertRefused(onDisk(new Row(new ArrayList<>()), grow), "has changed");
  }

  @Test
  void aMoveThatChangesAnArrayWhileItPushesIsNamed() {
    record Lamps(int[] on) implements State {
      @Override
      public boolean equals(Object other) {
        return other instanceof Lamps that && Arrays.equals(on, that.on);
      }

      @Override
      public int hashCode() {
        return Arrays.hashCode(on);
      }
    }
    class Switching implements SinkProblem<Lamps> {
      @Override
      public Lamps start() {
        return new Lamps(new int[1]);
      }

      @Override
      public boolean isGoal(Lamps lamps) {
        return false;
      }

      @Override
      public void successors(Lamps lamps, SuccessorSink<Lamps> sink) {
        lamps.on()[0] ^= 1;
        sink.add("switch", new Lamps(lamps.on()));
        lamps.on()[0] ^= 1;
      }
    }

    assertRefused(onDisk(new Switching()), "has changed");
  }

  @Test
  void aFolderIsResumedWhenTheMovesComeInAnotherOrder() {
    AtomicBoolean reversed = new AtomicBoolean();
    Function<Word, List<Word>> next =
        word ->
            (reversed.get() ? Stream.of("b", "a") : Stream.of("a", "b"))
                .map(letter -> new Word(word.text() + letter))
                .filter(longer -> longer.text().length() <= 4)
                .toList();
    Explorer<Word> explorer = onDisk(new Word(""), next);
    explorer.maxDepth(2).run();
    reversed.set(true);

    Exploration<Word> found = explorer.run();

    assertThat(found.footprint().resumedLayers()).isEqualTo(3);
    assertThat(found.layers()).containsExactly(1L, 2L, 4L, 8L, 16L);
  }
}
