package dev.statespace;

import static dev.statespace.fixtures.TollSquare.own;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.fixtures.TollSquare;
import dev.statespace.fixtures.TollSquare.Walker;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Expander;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.kit.SearchTree;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Options;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every state that is handed out was made by the rules, and by the path that is recorded for it.
 */
class OwnObjectsTest {
  private static final int SIDE = 75;

  static Stream<SearchStrategy> strategies() {
    return Stream.concat(
        Catalog.installed().strategies().stream(),
        Stream.of(new Stranger(false), new Stranger(true)));
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void everyStrategyHandsOutTheObjectsOfItsPaths(SearchStrategy strategy) {
    boolean countsMoves = strategy.promise() == Promise.FEWEST_STEPS;
    SearchListener<Walker> listener =
        new SearchListener<>() {
          @Override
          public void reached(Node<Walker> node, Walker parent) {
            expanded(node);
            if (parent != null) {
              // The parent may have got a cheaper path since it made this state.
              Walker maker = node.state().stamp().parent;
              assertThat(own(parent)).isEqualTo(maker);
              assertThat(parent.stamp().cost).isLessThanOrEqualTo(maker.stamp().cost);
            }
          }

          @Override
          public void expanded(Node<Walker> node) {
            TollSquare.Stamp stamp = own(node.state()).stamp();
            assertThat(node.cost()).isEqualTo(countsMoves ? stamp.moves : stamp.cost);
          }
        };
    for (int seed = 0; seed < 2; seed++) {
      Search<Walker> search =
          Search.of(new TollSquare(SIDE, 4, new Random(seed)))
              .using(strategy)
              .maxExpansions(12_000);
      SearchResult<Walker> result = (seed == 0 ? search : search.watchedBy(listener)).run();
      result.best().ifPresent(OwnObjectsTest::assertPlayed);
      if (result instanceof SearchResult.LimitReached<Walker> stopped) {
        assertThat(stopped.limit()).isEqualTo(Limit.EXPANSIONS);
        stopped.closest().ifPresent(TollSquare::own);
      }
    }
  }

  static Stream<SearchStrategy> exactStrategies() {
    return Stream.of(
        Catalog.installed().strategy("astar"),
        Catalog.installed().strategy("dijkstra"),
        new Stranger(false),
        new Stranger(true));
  }

  @ParameterizedTest
  @MethodSource("exactStrategies")
  void withNoListenerTheRulesGetTheObjectOfTheCheapestPath(SearchStrategy strategy) {
    TollSquare square = new TollSquare(SIDE, 9, new Random(2));
    Map<Walker, Double> distances = new HashMap<>(Search.of(square).distances().toMap());
    square.onExpansion = walker -> assertThat(walker.stamp().cost).isEqualTo(distances.get(walker));
    assertThat(Search.of(square).using(strategy).run().statistics().expanded()).isGreaterThan(5000);
  }

  @Test
  void everyQuestionHandsOutTheObjectsOfItsPaths() {
    TollSquare square = new TollSquare(SIDE, 4, new Random(3));
    Search<Walker> search = Search.of(square);
    assertThat(search.distances().stream().toList())
        .hasSize(SIDE * SIDE)
        .allMatch(reached -> own(reached.state()).stamp().cost == reached.cost());
    assertPlayed(search.distances().pathTo(square.goals().get(0)).orElseThrow());
    assertPlayed(search.maxMoves(2 * SIDE).run().best().orElseThrow());
    assertPlayed(search.maxCost(250).closest().path().orElseThrow());
    assertPlayed(search.eachGoal().findFirst().orElseThrow().best().orElseThrow());
    search.bestPaths().limit(200).forEach(result -> assertPlayed(result.best().orElseThrow()));
    OptimalSolutions<Walker> all = search.allOptimal();
    all.stream().limit(20).forEach(OwnObjectsTest::assertPlayed);
    Map<Walker, Double> distances = search.distances().toMap();
    assertThat(all.states()).isNotEmpty().allMatch(at -> own(at).stamp().cost == distances.get(at));
  }

  @Test
  void aPlanForInterchangeableVansCanBeDriven() {
    record Vans(List<Integer> at) {
      @Override
      public boolean equals(Object other) {
        return other instanceof Vans that && sorted().equals(that.sorted());
      }

      @Override
      public int hashCode() {
        return sorted().hashCode();
      }

      List<Integer> sorted() {
        return at.stream().sorted().toList();
      }

      Vans drive(int move) {
        List<Integer> next = new ArrayList<>(at);
        next.set(move / 2, (at.get(move / 2) + 1 + move % 2 * 4) % 13);
        return new Vans(next);
      }

      double fare(int move) {
        return 1 + (at.get(move / 2) * 7 + move % 2) % 5;
      }
    }
    Random random = new Random(4);
    for (int plan = 0; plan < 20; plan++) {
      Vans start = new Vans(random.ints(3, 0, 13).boxed().toList());
      Vans goal = new Vans(random.ints(3, 0, 13).boxed().toList());
      var space =
          StateSpace.from(start)
              .actions(vans -> List.of(0, 1, 2, 3, 4, 5), Vans::drive)
              .costs(Vans::fare)
              .to(goal);
      for (var route :
          Stream.concat(space.shortestPath().stream(), space.bestPaths().limit(8)).toList()) {
        Vans vans = start;
        double paid = 0;
        for (int move : route.actions()) {
          paid += vans.fare(move);
          vans = vans.drive(move);
        }
        assertThat(vans.at()).isEqualTo(route.end().at());
        assertThat(vans).isEqualTo(goal);
        assertThat(paid).isEqualTo(route.cost());
      }
    }
  }

  @Test
  void actionsThatPrintAlikeAreToldApart() {
    record Ticket(String line, int fare) {
      @Override
      public String toString() {
        return "a ticket";
      }
    }
    List<Ticket> tickets =
        List.of(new Ticket("taxi", 5), new Ticket("bus", 2), new Ticket("tram", 2));
    var trip =
        StateSpace.from("home")
            .actions(at -> tickets, (at, ticket) -> "town")
            .costs((at, ticket) -> ticket.fare())
            .to("town");
    assertThat(trip.bestPaths().map(route -> route.actions().get(0).line() + " " + route.cost()))
        .containsExactlyInAnyOrder("bus 2.0", "tram 2.0", "taxi 5.0");
    assertThat(
            trip.search().allOptimal().stream()
                .map(path -> trip.route(path).actions().get(0).line()))
        .containsExactlyInAnyOrder("bus", "tram");
  }

  private static void assertPlayed(Solution<Walker> solution) {
    Walker before = null;
    for (Walker walker : solution.states()) {
      assertThat(own(walker).stamp().parent).isSameAs(before);
      before = walker;
    }
    assertThat(before.stamp().cost).isEqualTo(solution.cost());
  }

  /** Uniform-cost search that copies its handles out of the expander, with or without a tree. */
  private record Stranger(boolean hasTree) implements KitStrategy {
    private record Entry(long state, double cost, Entry parent, int node) {}

    @Override
    public String name() {
      return "stranger";
    }

    @Override
    public Promise promise() {
      return Promise.OPTIMAL;
    }

    @Override
    public <S extends State> Algorithm begin(Run<S> run, Options options) {
      Expander moves = run.forward();
      SearchTree tree = hasTree ? moves.newTree(true) : null;
      Queue<Entry> open = new PriorityQueue<>(Comparator.comparingDouble(Entry::cost));
      Set<Long> closed = new HashSet<>();
      open.add(new Entry(moves.roots()[0], 0, null, SearchTree.NONE));
      return () -> {
        while (!open.isEmpty() && !run.shouldPause()) {
          Entry at = open.remove();
          if (!closed.add(at.state())) {
            continue;
          }
          int node = hasTree ? tree.relax(at.state(), at.cost(), at.node()) : 0;
          if (run.isGoal(at.state())) {
            List<Long> path = new ArrayList<>();
            Stream.iterate(at, Objects::nonNull, Entry::parent)
                .forEach(e -> path.add(0, e.state()));
            run.offer(path.stream().mapToLong(Long::longValue).toArray(), at.cost());
            return Algorithm.Status.EXHAUSTED;
          }
          for (int move = (hasTree ? tree.expand(node) : moves.expand(at.state())) - 1;
              move >= 0;
              move--) {
            open.add(new Entry(moves.state(move), at.cost() + moves.cost(move), at, node));
          }
        }
        return open.isEmpty() ? Algorithm.Status.EXHAUSTED : Algorithm.Status.PAUSED;
      };
    }
  }
}
