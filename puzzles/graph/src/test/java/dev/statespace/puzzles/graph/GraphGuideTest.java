package dev.statespace.puzzles.graph;

import static dev.statespace.puzzles.graph.GraphQueries.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.plugin.Instance;
import dev.statespace.text.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphGuideTest {
  private static final String DIAMOND = "from,to,km~a,b,4~b,z,10~a,c,3~c,z,3";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a 5~b 1~c 3~z 0~END OF INPUT",
        "City,Estimate~a,5~b,1~c,3~z,0",
        "# to z~a: 5~b: 1~c = 3~'z': 0,",
        "h(a) = 5~h(b) = 1~h(c)=3~h(z): 0",
        "a (5)~b (1)~c (3)~z (0)",
        "a;5,0~b;1~c;3~z;0",
        "h,city~5,a~1,b~3,c~0,z",
        "h = {'a': 5, 'b': 1, 'c': 3, 'z': 0}",
        "{~ \"a\": 5,~ \"b\": 1,~ \"c\": 3,~ \"z\": 0~}",
        ",city,h~0,a,5~1,b,1~2,c,3~3,z,0"
      })
  void aTableGuidesAGreedySearch(String table) throws IOException {
    Instance instance = read(DIAMOND, "from=a,to=z,estimates=" + file(table));
    assertThat(cost(instance, "greedy")).isEqualTo(14);
    assertThat(cost(instance, "astar")).isEqualTo(6);
    assertThat(estimateAtStart(instance.problem())).isEqualTo(5);
  }

  @Test
  void aTableThatOverestimatesIsUsedAsWrittenAndProvesNothing() throws IOException {
    Instance instance = read(DIAMOND, "from=a,to=z,estimates=" + file("a 5~b 1~c 30~z 0"));
    var solved = (SearchResult.Solved<?>) Search.of(instance.problem()).using("astar").run();
    assertThat(solved.solution().cost()).isEqualTo(14);
    assertThat(solved.optimal()).isFalse();
    assertThat(cost(instance, "auto")).isEqualTo(6);
    assertThat(instance.problem().heuristic().whyInadmissible())
        .contains("the table overestimates at 'c': it says 30, but the goal is 3 away");
  }

  @Test
  void oneFileMayHoldBothTheEstimatesAndTheNeighbours() throws IOException {
    String both = "a 5 b 4 c 3~b 1 z 10~c 3 z 3~z 0";
    String options = "from=a,to=z,layout=counted-adjacency,edges=directed,estimates=";
    assertThat(cost(read(both, options + file(both)), "greedy")).isEqualTo(14);
  }

  @Test
  void coordinatesSayWhatIsClosestEvenIfAnEdgeIsFree() throws IOException {
    String places = "from=a,to=z,coordinates=" + file("a 0 0~b 5 0~c 8 0~z 9 0");
    Problem<?> cutOff = read("from,to,km~a,b,5~b,c,0~z,a,9", places).problem();
    assertThat(Search.of(cutOff).closest().path().orElseThrow().actions())
        .containsExactly("a -> b", "b -> c");
    assertThat(cost(read("from,to,km~a,z,9~c,z,1~a,b,5~b,a,5~b,c,0", places), "astar"))
        .isEqualTo(6);
  }

  @Test
  void aDeadEndMayHaveAnInfiniteEstimate() throws IOException {
    Instance instance =
        read(DIAMOND + "~a,d,1", "from=a,to=z,estimates=" + file("a 5~b 1~c 3~d inf~z 0"));
    assertThat(cost(instance, "astar")).isEqualTo(6);
  }

  @Test
  void aTableThatDoesNotMatchTheGraphIsRefused() throws IOException {
    String partial = "from=a,to=z,estimates=" + file("a 5~q 1");
    assertThatThrownBy(() -> read(DIAMOND, partial))
        .hasMessageContaining("for 'b'; add unlisted=0");
    assertThat(cost(read(DIAMOND, partial + ",unlisted=0"), "astar")).isEqualTo(6);
    for (String broken : List.of("a 5~a 4", "a 5~b far", "a -1", "a 5 7")) {
      String option = "from=a,to=z,unlisted=0,estimates=" + file(broken);
      assertThatThrownBy(() -> read(DIAMOND, option)).isInstanceOf(InputException.class);
    }
    String option = "coordinates=" + file("a 0 0~b 1 1~c 2 2");
    assertThatThrownBy(() -> read(DIAMOND, option)).hasMessageContaining("lacks 'z'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "c town~p aux sp co 3~v 1 0 0~v 2 3000 0~v 3 3000 4000",
        "3~1 0 0~2 0.3 0~3 0.3 0.4",
        "y,node,note,x~0,1,a,0~0,2,b,3~4,3,c,3",
        "id,lat,lon~1,60,0~2,60,-6e-7~3,60.0000004,-6e-7",
        "1: (0, 0)~2: (3, 0)~3: (3, 4)"
      })
  void coordinatesInAnyUnitGiveTheStraightLine(String places) throws IOException {
    Instance instance =
        read("p sp 3 3~a 1 2 3~a 2 3 4~a 1 3 9", "from=1,to=3,coordinates=" + file(places));
    assertThat(estimateAtStart(instance.problem())).isCloseTo(5, within(1e-6));
    assertThat(cost(instance, "astar")).isEqualTo(7);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "graph { a [pos=\"0,0!\"] b [pos=\"3,4\"] a -- b [weight=10] }",
        "<graphml><graph edgedefault='directed'><node id='a'><data key='lon'>0</data><data key='lat'>0</data></node>"
            + "<node id='b'><data key='lon'>3</data><data key='lat'>4</data></node>"
            + "<edge source='a' target='b'><data key='weight'>10</data></edge></graph></graphml>"
      })
  void attributesGiveCoordinatesToo(String text) {
    assertThat(estimateAtStart(read(text, "from=a,to=b").problem())).isCloseTo(10, within(1e-6));
  }

  @Test
  void noTableOrMapMakesAProvenAnswerWrong() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      StringBuilder graph = new StringBuilder("p sp 12 40~n 1 s~n 12 t");
      StringBuilder places = new StringBuilder();
      StringBuilder table = new StringBuilder();
      for (int arc = 0; arc < 40; arc++) {
        double weight = random.nextInt(30) / (round % 2 == 0 ? 1.0 : 10.0);
        graph.append("~a %s %s %s".formatted(1 + arc % 12, 1 + random.nextInt(12), weight));
      }
      for (int vertex = 1; vertex <= 12; vertex++) {
        places.append("%s %s %s~".formatted(vertex, random.nextInt(9), random.nextInt(9)));
        table.append("%s %s~".formatted(vertex, random.nextInt(40)));
      }
      double expected = cost(read(graph.toString(), ""), "dijkstra");
      Instance mapped = read(graph.toString(), "coordinates=" + file(places.toString()));
      for (String strategy : List.of("auto", "astar", "idastar")) {
        assertThat(cost(mapped, strategy)).isCloseTo(expected, within(1e-9));
      }
      if (mapped.problem().heuristic().isConsistent()) {
        assertThat(cost(mapped, "bae")).isCloseTo(expected, within(1e-9));
      }
      Instance tabled = read(graph.toString(), "estimates=" + file(table.toString()));
      assertThat(cost(tabled, "auto")).isCloseTo(expected, within(1e-9));
    }
  }

  private Path file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "", ".txt"), text.replace('~', '\n'));
  }

  private static double cost(Instance instance, String strategy) {
    return Search.of(instance.problem())
        .using(strategy)
        .run()
        .best()
        .map(Solution::cost)
        .orElse(-1.0);
  }

  private static <S extends State> double estimateAtStart(Problem<S> problem) {
    return problem.heuristic().estimate(problem.start());
  }
}
