package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.StateSpace.Route;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An expression that names a strategy goes straight to the engine, which is the oracle here. */
class SmallSearchTest {
  @Test
  void findsTheEnginesRouteAndAsksTheRulesTheSameQuestions() {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      int size = 1 + random.nextInt(900);
      int[] targets = random.ints(2L * size, 0, size).toArray();
      List<Integer> asked = new ArrayList<>();
      StateSpace<Integer, Integer> space =
          StateSpace.from(0)
              .<Integer>actions(
                  state -> {
                    asked.add(state);
                    return List.of(0, 1);
                  },
                  (state, action) -> targets[2 * state + action])
              .to(random.nextInt(size));

      Optional<Route<Integer, Integer>> expected = space.using("bfs").shortestPath();
      List<Integer> askedByTheEngine = List.copyOf(asked);
      asked.clear();

      assertThat(space.shortestPath()).as("seed %d", seed).isEqualTo(expected);
      // The engine asks again about a few states, to check the rules.
      assertThat(asked).hasSizeLessThanOrEqualTo(askedByTheEngine.size());
      assertThat(asked.stream().distinct())
          .containsExactlyElementsOf(askedByTheEngine.stream().distinct().toList());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 255, 256, 1000, -1})
  void refusesRulesThatKeepAVisitedSet(int goal) {
    Set<Integer> visited = new HashSet<>();
    StateSpace<Integer, Integer> space =
        StateSpace.from(0)
            .moves(n -> n < 2000 && visited.add(n) ? List.of(n + 1) : List.<Integer>of())
            .to(goal);

    assertThatThrownBy(space::shortestPath)
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("differ between calls");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 1000})
  void refusesRulesThatChangeTheirState(int goalSize) {
    StateSpace<List<Integer>, List<Integer>> space =
        StateSpace.<List<Integer>>from(new ArrayList<>())
            .moves(
                list -> {
                  list.add(1);
                  return List.of(new ArrayList<>(list));
                })
            .until(list -> list.size() == goalSize);

    assertThatThrownBy(space::shortestPath).isInstanceOf(ProblemException.class);
  }

  @Test
  void reportsWhatTheRulesThrewEvenIfTheyThrewItOnlyOnce() {
    Set<Integer> failsAt = new HashSet<>(Set.of(3));
    StateSpace<Integer, Integer> space =
        StateSpace.from(0)
            .moves(
                n -> {
                  if (failsAt.remove(n)) {
                    throw new IllegalStateException("the disk is full");
                  }
                  return List.of(n + 1);
                })
            .to(9);

    assertThatThrownBy(space::shortestPath)
        .isInstanceOf(ProblemException.class)
        .hasRootCauseMessage("the disk is full")
        .hasMessageContaining("3");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void refusesAMoveThatChangesItsStateAndLaterChangesItBack(boolean byTheEngine) {
    StateSpace<List<Integer>, String> space =
        StateSpace.<List<Integer>>from(new ArrayList<>(List.of(0)))
            .<String>actions(
                list -> List.of("plus", "flip"),
                (list, action) -> {
                  List<Integer> next = action.equals("plus") ? new ArrayList<>(list) : list;
                  next.set(0, action.equals("plus") ? list.get(0) + 1 : 1 - list.get(0));
                  return next;
                })
            .to(List.of(1));

    assertThatThrownBy((byTheEngine ? space.using("bfs") : space)::shortestPath)
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("has changed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "iddfs"})
  void refusesRulesThatGiveOneObjectForEveryChild(String strategy) {
    List<Integer> shared = new ArrayList<>(List.of(0));
    StateSpace<List<Integer>, List<Integer>> space =
        StateSpace.from(List.of(0))
            .moves(
                list -> {
                  shared.set(0, list.get(0) + 1);
                  return List.of(shared);
                })
            .to(List.of(3));

    assertThatThrownBy(space::shortestPath).isInstanceOf(ProblemException.class);
    assertThatThrownBy(space.using(strategy)::shortestPath).isInstanceOf(ProblemException.class);
  }
}
