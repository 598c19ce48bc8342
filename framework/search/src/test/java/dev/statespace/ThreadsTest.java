package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.SearchResult.LimitReached;
import dev.statespace.SearchResult.Solved;
import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import dev.statespace.fixtures.PancakeStack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the parallel code on more threads than a machine has cores. */
@Timeout(120)
class ThreadsTest {
  private static final int THREADS = 4 * Runtime.getRuntime().availableProcessors() + 1;

  private final Set<Thread> seen = ConcurrentHashMap.newKeySet();

  /** Stalls until a helper comes, since a search takes them on only after it has run a while. */
  private void noteThread(long call) {
    seen.add(Thread.currentThread());
    if (call < 6 || (call % 200 == 0 && seen.size() == 1 && call < 20_000)) {
      LockSupport.parkNanos(call < 6 ? 10_000_000 : 1_000_000);
    }
  }

  private final class Observed<S extends State> implements Problem<S> {
    private final Problem<S> rules;
    private final AtomicLong calls = new AtomicLong();
    private final Thread owner = Thread.currentThread();
    private boolean helpersThrow;

    Observed(Problem<S> rules) {
      this.rules = rules;
    }

    @Override
    public S start() {
      return rules.start();
    }

    @Override
    public boolean isGoal(S state) {
      return rules.isGoal(state);
    }

    @Override
    public List<Successor<S>> successors(S state) {
      noteThread(calls.getAndIncrement());
      if (helpersThrow && Thread.currentThread() != owner) {
        throw new IllegalStateException("from a helper");
      }
      return rules.successors(state);
    }

    @Override
    public Heuristic<S> heuristic() {
      return rules.heuristic();
    }

    @Override
    public Set<Trait> traits() {
      return rules.traits();
    }
  }

  private static PancakeStack pancakes(int count, long seed) {
    return PancakeStack.shuffled(count, seed, Trait.THREAD_SAFE, Trait.FEW_TRANSPOSITIONS);
  }

  private static double cost(Search<?> search) {
    return ((Solved<?>) search.run()).solution().cost();
  }

  @ParameterizedTest
  @CsvSource({"idastar,11", "idastar:table=off,11", "iddfs,7"})
  void manyThreadsFindTheOptimalCost(String strategy, int count) {
    for (int seed = 1; seed <= 3; seed++) {
      PancakeStack problem = pancakes(count, seed);

      assertThat(cost(Search.of(new Observed<>(problem)).using(strategy).threads(THREADS)))
          .isEqualTo(cost(Search.of(problem).using("astar")));
    }
    assertThat(seen).hasSizeGreaterThan(1);
  }

  @Test
  void threadsShareAPassWithoutLosingOrRepeatingAState() {
    Search<?> search = Search.of(new Observed<>(pancakes(7, 1))).using("iddfs").maxCost(5);

    Statistics shared = search.threads(THREADS).run().statistics();

    assertThat(seen).hasSizeGreaterThan(1);
    assertThat(shared.generated()).isEqualTo(search.run().statistics().generated());
  }

  @ParameterizedTest
  @ValueSource(strings = {"idastar", "iddfs"})
  void aProblemThatIsNotDeclaredSafeSeesOneThread(String strategy) {
    Problem<?> problem = new Observed<>(PancakeStack.shuffled(12, 1, Trait.FEW_TRANSPOSITIONS));
    Search<?> search = Search.of(problem).using(strategy).timeout(Duration.ofMillis(150));

    try (Batch batch = new Batch(2, THREADS)) {
      batch.runAll(List.of(search, search), (result, index) -> {});
    }

    assertThat(seen).containsExactly(Thread.currentThread());
  }

  @ParameterizedTest
  @ValueSource(strings = {"iddfs", "dfbnb"})
  void helpersKeepToTheLimitAndEndWithTheSearch(String strategy) {
    Search<?> search = Search.of(new Observed<>(pancakes(16, 1))).using(strategy).threads(THREADS);

    SearchResult<?> result = search.timeout(Duration.ofMillis(400)).run();

    assertThat(((LimitReached<?>) result).limit()).isEqualTo(Limit.TIME);
    assertThat(seen).hasSizeGreaterThan(1).filteredOn(Thread::isAlive).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"iddfs", "dfbnb"})
  void anExceptionOnAHelperReachesTheCaller(String strategy) {
    Observed<?> problem = new Observed<>(pancakes(16, 1));
    problem.helpersThrow = true;

    assertThatThrownBy(() -> Search.of(problem).using(strategy).threads(THREADS).run())
        .isInstanceOf(ProblemException.class)
        .hasRootCauseMessage("from a helper");
  }

  @Test
  void aLimitOnExpansionsIsMetExactlyWhateverTheThreads() {
    Search<?> search = Search.of(new Observed<>(pancakes(14, 1))).using("iddfs").threads(THREADS);

    assertThat(search.maxExpansions(30_000).run().statistics().expanded()).isEqualTo(30_000);
    assertThat(seen).containsExactly(Thread.currentThread());
  }

  @Test
  void instancesShareAPerimeterSideBySide() {
    Random random = new Random(3);
    Digraph whole = Digraph.firstToLast(3000);
    IntStream.range(0, 9000).forEach(i -> whole.arc(i / 3, random.nextInt(3000), 1 + i % 7));
    List<Search<?>> searches = new ArrayList<>();
    for (int start = 0; start < 60; start++) {
      Digraph graph = Digraph.firstToLast(3000);
      whole.arcs.forEach(arc -> graph.arc(arc.from(), arc.to(), arc.cost()));
      graph.starts.set(0, start);
      graph.traits.add(Trait.THREAD_SAFE);
      searches.add(Search.of(Form.PACKED.of(graph)).using("perimeter"));
    }
    List<Double> costs = new ArrayList<>();

    // Each search waits until another thread has begun one too.
    List<Search<?>> meeting = searches.stream().<Search<?>>map(this::besideAnother).toList();
    try (Batch batch = new Batch(searches.size(), THREADS)) {
      batch.runAll(meeting, (result, index) -> costs.add(result.best().get().cost()));
    }
    assertThat(seen).hasSizeGreaterThan(1);

    assertThat(costs).isEqualTo(searches.stream().map(s -> cost(s.using("dijkstra"))).toList());
  }

  @Test
  void instancesRunSideBySideWithTheirAnswersInOrder() {
    List<Search<?>> searches = new ArrayList<>();
    List<Double> expected = new ArrayList<>();
    for (int seed = 0; seed < 30; seed++) {
      searches.add(Search.of(new Observed<>(pancakes(3 + seed % 6, seed))));
      expected.add(cost(Search.of(pancakes(3 + seed % 6, seed)).using("astar")));
    }
    List<Double> costs = new ArrayList<>();

    try (Batch batch = new Batch(searches.size(), THREADS)) {
      batch.runAll(searches, (result, index) -> costs.add(index, result.best().get().cost()));
    }

    assertThat(costs).isEqualTo(expected);
    assertThat(seen).hasSizeGreaterThan(1);
  }

  private <S extends State> Search<S> besideAnother(Search<S> search) {
    return search.guidedBy(
        state -> {
          seen.add(Thread.currentThread());
          while (seen.size() < 2 && !Thread.currentThread().isInterrupted()) {
            Thread.yield();
          }
          return 0;
        });
  }

  private <S extends State> Search<S> afterAHelperBegins(Problem<S> problem) {
    return Search.of(problem)
        .guidedBy(
            state -> {
              while (seen.isEmpty()) {
                Thread.onSpinWait();
              }
              return 0;
            });
  }

  @Test
  void anInterruptStopsEverySearchOfABatch() {
    Search<?> hopeless = Search.of(new Observed<>(pancakes(16, 1))).using("iddfs");
    // The first search waits for a hopeless one to begin, so that there is one to stop.
    Problem<?> easy = pancakes(3, 1);
    List<Search<?>> searches = List.of(afterAHelperBegins(easy), hopeless, hopeless, hopeless);
    List<SearchResult<?>> results = new ArrayList<>();

    try (Batch batch = new Batch(searches.size(), 2)) {
      batch.runAll(
          searches,
          (result, index) -> {
            results.add(result);
            Thread.currentThread().interrupt();
          });
    }

    assertThat(Thread.interrupted()).isTrue();
    assertThat(results.get(0)).isInstanceOf(Solved.class);
    assertThat(results.subList(1, results.size()))
        .isNotEmpty()
        .allMatch(result -> ((LimitReached<?>) result).limit() == Limit.INTERRUPTED);
  }
}
