package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class InadmissibleHeuristicTest {
  private record Town(char name) implements State {}

  /** The way through c costs 6, and the way through b 14. */
  private record Diamond(char goal) implements Problem<Town>, Heuristic<Town> {
    @Override
    public Town start() {
      return new Town('a');
    }

    @Override
    public boolean isGoal(Town town) {
      return town.name() == goal;
    }

    @Override
    public List<Successor<Town>> successors(Town town) {
      return switch (town.name()) {
        case 'a' -> List.of(road('b', 4), road('c', 3));
        case 'b' -> List.of(road('z', 10));
        case 'c' -> List.of(road('z', 3));
        default -> List.of();
      };
    }

    @Override
    public Heuristic<Town> heuristic() {
      return this;
    }

    @Override
    public double estimate(Town town) {
      return town.name() == 'c' ? 30 : town.name() == 'z' ? 0 : 1;
    }

    @Override
    public Optional<String> whyInadmissible() {
      return Optional.of("c is overrated");
    }

    private static Successor<Town> road(char to, double cost) {
      return Successor.of("to " + to, new Town(to), cost);
    }
  }

  private final Search<Town> search = Search.of(new Diamond('z'));

  @Test
  void aNamedStrategyFollowsItAndProvesNothing() {
    var solved = (SearchResult.Solved<Town>) search.using("astar").run();
    assertThat(solved.solution().cost()).isEqualTo(14);
    assertThat(solved.optimal()).isFalse();
    assertThat(solved.lowerBound()).isZero();
    assertThat(search.using("astar").maxCost(7).run())
        .isInstanceOf(SearchResult.LimitReached.class);
  }

  @Test
  void autoAndTheQuestionsDoWithoutIt() {
    var solved = (SearchResult.Solved<Town>) search.run();
    assertThat(solved.solution().cost()).isEqualTo(6);
    assertThat(solved.optimal()).isTrue();
    assertThat(solved.statistics().reason()).contains("c is overrated");
    assertThat(search.allOptimal().count()).contains(BigInteger.ONE);
    assertThat(search.allOptimal().result().best().orElseThrow().cost()).isEqualTo(6);
  }

  @Test
  void itStillSaysWhichStateIsClosest() {
    Solution<Town> path = Search.of(new Diamond('q')).closest().path().orElseThrow();
    assertThat(path.actions()).containsExactly("to c", "to z");
  }
}
