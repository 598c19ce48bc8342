package dev.statespace.spark.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.State;
import dev.statespace.UsageException;
import dev.statespace.config.Plugins;
import dev.statespace.explore.Cluster;
import dev.statespace.explore.Cutoff;
import dev.statespace.explore.Exploration;
import dev.statespace.explore.Explorer;
import dev.statespace.explore.LayerListener;
import dev.statespace.internal.explore.Recipe;
import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.text.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class SparkLayersTest {
  private static final List<Long> PASCAL = List.of(1L, 6L, 15L, 20L, 15L, 6L, 1L);
  private static final List<String> NOTICES = new ArrayList<>();

  private static Path shared;
  private static Cluster cluster;
  private static Connection connection;

  private LayerListener listener = (depth, states) -> {};
  private boolean deadEnds;

  @BeforeAll
  static void connect(@TempDir Path folder) throws IOException {
    shared = Files.createDirectory(folder.resolve("a b%20#c"));
    Files.writeString(shared.resolve("notes.txt"), "mine");
    // Two threads, and a task may fail once.
    System.setProperty("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
    cluster = Cluster.connect("local[2,2]", shared, NOTICES::add).orElseThrow();
    connection = new Connection(new JavaSparkContext(SparkContext.getOrCreate()), notice -> {});
  }

  @AfterAll
  static void closingReportsTheShuffleAndLeavesOnlyTheUsersFiles() throws IOException {
    cluster.close();
    assertThat(NOTICES).singleElement().asString().matches("Spark shuffled [1-9][\\d,]* bytes\\.");
    try (Stream<Path> left = Files.list(shared)) {
      assertThat(left).containsExactly(shared.resolve("notes.txt"));
    }
  }

  private <S extends State> Exploration<S> explore(Problem<S> problem, Recipe recipe) {
    return explorer(problem, recipe).run();
  }

  private <S extends State> Explorer<S> explorer(Problem<S> problem, Recipe recipe) {
    Explorer<S> explorer = Explorer.of(problem).onLayer(listener);
    return (deadEnds ? explorer.countingDeadEnds() : explorer)
        .onCluster(cluster, recipe.plugins(), recipe.puzzle(), recipe.input(), recipe.instance());
  }

  /** The instance is the input's second, so an executor that took the first would differ. */
  private Exploration<?> explore(String kind) {
    Input input = Input.of("input", "unrepeatable " + kind);
    return explore(Arithmetic.named(kind), new Recipe(List.of(), "arithmetic", input, 1));
  }

  private Exploration<?> sabotagedAfterDepthTwo(Runnable sabotage) {
    listener =
        (depth, states) -> {
          if (depth == 2) {
            Arithmetic.sabotage = sabotage;
          }
        };
    try {
      return explore("switches");
    } finally {
      Arithmetic.sabotage = () -> {};
    }
  }

  @Test
  void goingBackwardFromTheGoalKeepsOneCheckpointAtATime() {
    List<Long> checkpoints = new ArrayList<>();
    listener = (depth, states) -> checkpoints.add(checkpoints());
    Exploration<?> found =
        explore(new Arithmetic.Switches(0), new Recipe(List.of(), "arithmetic", null, 0));
    assertThat(found.layers()).isEqualTo(PASCAL);
    assertThat(found.branchingFactor()).isEqualTo(6);
    assertThat(checkpoints).hasSize(7).containsOnly(1L);
  }

  @Test
  void oneWayWideMovesAndTheirDeadEndsAgreeWithMemory() {
    deadEnds = true;
    Exploration<?> found = explore("products");
    // Each number takes 12 values, and the first can never be 9 again once it is even.
    assertThat(found.states()).isEqualTo(12 * 12);
    assertThat(found.deadEnds()).hasValue(6 * 12);
    assertThat(found)
        .usingRecursiveComparison()
        .ignoringFields("footprint")
        .isEqualTo(Explorer.of(new Arithmetic.Products()).countingDeadEnds().run());
  }

  @Test
  void aSourcePluginIsSentToTheExecutors(@TempDir Path folder) throws IOException {
    Path source =
        Files.copy(
            Path.of("src/test/resources/plugins/Stairs.java"), folder.resolve("Stairs.java"));
    var stairs = Plugins.load(List.of(source)).catalog().puzzle("stairs");
    Input input = Input.of("input", "5");
    Problem<?> problem = stairs.value().read(input.copy(), stairs.options()).get(0).problem();
    assertThat(
            exploreWithout(source, problem, new Recipe(List.of(source), "stairs", input, 0))
                .layers())
        .containsExactly(1L, 2L, 2L, 1L);
  }

  private <S extends State> Exploration<S> exploreWithout(
      Path source, Problem<S> problem, Recipe recipe) throws IOException {
    Explorer<S> explorer = explorer(problem, recipe);
    Files.delete(source);
    return explorer.run();
  }

  @Test
  void aTaskThatRunsTwiceIsCountedOnce() {
    AtomicInteger calls = new AtomicInteger();
    Exploration<?> found =
        sabotagedAfterDepthTwo(
            () -> {
              if (calls.incrementAndGet() == 10) {
                throw new IllegalStateException("a passing fault");
              }
            });
    assertThat(calls).hasValueGreaterThan(15 + 20 + 15 + 6 + 1);
    assertThat(found.layers()).isEqualTo(PASCAL);
    assertThat(found.moves()).isEqualTo(6 * 64);
  }

  @Test
  void aFaultInThePluginReachesTheDriverWithItsState() {
    Runnable fault =
        () -> {
          throw new IllegalStateException("a fault in the rules");
        };
    assertThatThrownBy(() -> sabotagedAfterDepthTwo(fault))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("a fault in the rules", "at the state 0x");
  }

  @Test
  void anExceptionThatCannotTravelKeepsItsNameAndItsLine() {
    class Unwritable extends RuntimeException {
      final Object holds = new Object();
    }
    Runnable fault =
        () -> {
          throw new Unwritable();
        };

    assertThatThrownBy(() -> sabotagedAfterDepthTwo(fault))
        .isInstanceOf(ProblemException.class)
        .cause()
        .hasToString(Unwritable.class.getName())
        .hasStackTraceContaining("Switches.successors");
  }

  @Test
  void aFullHeapInATaskIsAnErrorHereAndEndsNoJvm() {
    var task = connection.context().parallelize(List.of(1)).map(n -> new long[n << 30].length);

    assertThatThrownBy(() -> connection.await(new Watch(Long.MAX_VALUE), task::first))
        .hasMessageContaining("an executor's memory is full");
    assertThat(explore("switches").layers()).isEqualTo(PASCAL);
  }

  @ParameterizedTest
  @CsvSource({"switches, 64", "products, 144"})
  void theStatesSpreadOverAClusterThatGrows(String kind, long states) {
    SparkConf live = connection.context().sc().conf();
    List<Integer> partitions = new ArrayList<>();
    listener =
        (depth, found) -> {
          connection
              .context()
              .getPersistentRDDs()
              .values()
              .forEach(rdd -> partitions.add(rdd.getNumPartitions()));
          live.set("spark.default.parallelism", depth < 2 ? "2" : "3");
        };
    try {
      assertThat(explore(kind).states()).isEqualTo(states);
    } finally {
      live.remove("spark.default.parallelism");
    }
    assertThat(partitions).startsWith(4).endsWith(6);
  }

  @Test
  void anExecutorThatBuildsAnotherProblemIsRefused() {
    assertThatThrownBy(() -> explore("unrepeatable"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("a different problem");
  }

  @Test
  void anExecutorMayListTheMovesInAnotherOrder() {
    assertThat(explore("shuffled").layers()).containsExactly(1L, 2L, 2L, 2L, 2L);
  }

  @Test
  void rulesThatCanTellACopyAreRefused() {
    assertThatThrownBy(() -> explore("identical")).hasMessageContaining("Count.steps");
  }

  @Test
  void anInterruptCancelsTheRunningJob() throws InterruptedException {
    Thread caller = Thread.currentThread();
    CountDownLatch cancelled = new CountDownLatch(1);
    AtomicBoolean first = new AtomicBoolean(true);
    Exploration<?> found =
        sabotagedAfterDepthTwo(
            () -> {
              if (first.getAndSet(false)) {
                caller.interrupt();
                try {
                  Thread.sleep(60_000);
                } catch (InterruptedException expected) {
                  cancelled.countDown();
                }
              }
            });
    assertThat(Thread.interrupted()).isTrue();
    assertThat(found.cutoff().map(Cutoff::reason)).hasValue(Cutoff.Reason.INTERRUPTED);
    assertThat(found.layers()).isEqualTo(PASCAL.subList(0, 3));
    assertThat(found.farthest()).hasSize(3);
    assertThat(cancelled.await(30, TimeUnit.SECONDS)).isTrue();
  }

  @Test
  void aRemoteMasterNeedsASharedFolderAndSubmitNeedsSparkSubmit() {
    assertThatThrownBy(() -> SparkCluster.configure("yarn", null))
        .hasMessageContaining("--work-dir");
    assertThatThrownBy(() -> SparkCluster.configure("submit", null))
        .hasMessageContaining("spark-submit");
  }

  @Test
  void aLocalRunListensOnLoopbackAndHasNoWebPage() {
    assertThat(connection.context().getConf().get("spark.driver.bindAddress"))
        .isEqualTo("127.0.0.1");
    assertThat(connection.context().sc().uiWebUrl().isEmpty()).isTrue();
  }

  private static long checkpoints() {
    try (Stream<Path> tree = Files.walk(shared, 2)) {
      return tree.filter(path -> path.getFileName().toString().startsWith("rdd-")).count();
    } catch (IOException failure) {
      throw new AssertionError(failure);
    }
  }
}
