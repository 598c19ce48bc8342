package dev.statespace.puzzles.graph;

import static dev.statespace.puzzles.graph.GraphQueries.cost;
import static dev.statespace.puzzles.graph.GraphQueries.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.statespace.Search;
import dev.statespace.Trait;
import dev.statespace.text.InputException;
import java.io.StringWriter;
import java.util.Map;
import java.util.Random;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedWeightedPseudograph;
import org.jgrapht.graph.WeightedPseudograph;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.GraphExporter;
import org.jgrapht.nio.csv.CSVExporter;
import org.jgrapht.nio.csv.CSVFormat;
import org.jgrapht.nio.dimacs.DIMACSExporter;
import org.jgrapht.nio.dimacs.DIMACSFormat;
import org.jgrapht.nio.dot.DOTExporter;
import org.jgrapht.nio.graphml.GraphMLExporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphPuzzleTest {
  private static final int VERTICES = 10;

  @Test
  void everyFormatThatJGraphTWritesGivesItsDijkstrasDistance() {
    for (int seed = 0; seed < 30; seed++) {
      var graph = randomGraph(seed);
      double expected = new DijkstraShortestPath<>(graph).getPathWeight(1, VERTICES);
      String ends = "from=1,to=" + VERTICES;
      String kind = graph.getType().isDirected() ? ",edges=directed" : ",edges=undirected";

      assertThat(cost(dot(graph), ends)).isEqualTo(expected);
      assertThat(cost(graphMl(graph), ends)).isEqualTo(expected);
      assertThat(cost(dimacs(graph), ends + kind)).isEqualTo(expected);
      assertThat(cost(csv(graph), ends + kind)).isEqualTo(expected);
    }
  }

  @Test
  void anActionNamesOneOfSeveralParallelArcs() {
    var problem = read("from,to,km~a,b,5~a,c,9~a,b,2~b,c,1", "from=a,to=c").problem();

    assertThat(Search.of(problem).run().best().orElseThrow().actions())
        .containsExactly("a -> b (edge 2)", "b -> c");
  }

  @Test
  void traitsAreDeclaredOnlyWhenTrue() {
    assertThat(read("graph { a -- b }", "from=a,to=b").problem().traits())
        .contains(Trait.UNIT_COSTS, Trait.TWO_WAY);
    assertThat(read("from,to,km~a,b,1~b,c,0", "from=a,to=b").problem().traits())
        .containsOnly(Trait.WHOLE_COSTS, Trait.THREAD_SAFE);
    assertThat(read("from,to,km~a,b,1~b,c,0.5", "from=a,to=b").problem().traits())
        .containsOnly(Trait.THREAD_SAFE);
    assertThat(read("from,to,km~a,b,9007199254740991~b,c,1", "from=a,to=b").problem().traits())
        .containsOnly(Trait.THREAD_SAFE);
  }

  @Test
  void largeWholeWeightsAddExactly() {
    assertThat(cost("p sp 3 2~a 1 2 4000000000000001~a 2 3 4000000000000002", "from=1,to=3"))
        .isEqualTo(8000000000000003.0);
  }

  @Test
  void oneRefusalNamesEveryMissingOption() {
    String table = "here,there,km,minutes~a,b,4,5~B,c,1,2";
    InputException refusal = catchThrowableOfType(InputException.class, () -> read(table, ""));
    String offered = GraphQueries.offered(refusal);

    assertThat(offered).isEqualTo("names=loose,weight=km,edges=undirected,from=a,to=c");
    assertThat(cost(table, offered)).isEqualTo(5);
  }

  @Test
  void aFileMayMarkSeveralStartsAndGoalsOrNoGoal() {
    String edges = "digraph { a -> b -> c -> d -> e; ";
    assertThat(cost(edges + "a, b [start=true]; d, e [goal=true] }", "")).isEqualTo(2);
    assertThat(cost(edges + "a [start=true]; d [goal=true] }", "from=c")).isEqualTo(1);
    assertThat(cost(edges + "a [start=true, goal=false] }", "")).isInfinite();
    assertThat(cost("digraph { a [start=true]; node [goal=true]; a -> b }", "")).isEqualTo(1);
  }

  @Test
  void anOptionSaysWhetherAnEndIsAnIdOrALabel() {
    String text =
        "digraph { 0 [label=1]; 1 [label=2]; 2 [label=3]; 0 -> 1 -> 2 [weight=4]; 1 -> 2 [weight=3] }";
    assertThatThrownBy(() -> read(text, "from=1,to=2")).hasMessageContaining("by=id or by=label");
    assertThat(cost(text, "from=1,to=2,by=id")).isEqualTo(3);
    assertThat(cost(text, "from=1,to=2,by=label")).isEqualTo(4);
  }

  @Test
  void aGraphCanHaveNoGoalUnlessAVertexIsCalledNone() {
    assertThat(cost("from,to~a,b", "from=a,to=none")).isInfinite();
    assertThat(cost("from,to~a,none", "from=a,to=none")).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "p sp 2 0|from=3|no vertex '3'; it has '1', '2'",
        "Bath,York|to=york|add to=York",
        "digraph { a [label=x]; b [label=x] }|to=x|several vertices labelled 'x'",
        "from,to,km,min~a,b,1,2|to=b|weight=km or weight=min",
        "from,to,km~a,b,1|weight=miles|no edge has 'miles'"
      })
  void aQuestionThatDoesNotFitTheGraphIsRefused(String text, String options, String message) {
    assertThatThrownBy(() -> read(text, options))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private static Graph<Integer, DefaultWeightedEdge> randomGraph(int seed) {
    Random random = new Random(seed);
    Graph<Integer, DefaultWeightedEdge> graph =
        seed % 2 == 0
            ? new DirectedWeightedPseudograph<>(DefaultWeightedEdge.class)
            : new WeightedPseudograph<>(DefaultWeightedEdge.class);
    for (int vertex = 1; vertex <= VERTICES; vertex++) {
      graph.addVertex(vertex);
    }
    for (int edge = 0; edge < 2 * VERTICES; edge++) {
      Graphs.addEdge(
          graph, 1 + edge % VERTICES, 1 + random.nextInt(VERTICES), random.nextInt(40) / 4.0);
    }
    return graph;
  }

  private static String dot(Graph<Integer, DefaultWeightedEdge> graph) {
    var exporter = new DOTExporter<Integer, DefaultWeightedEdge>();
    exporter.setEdgeAttributeProvider(
        edge -> Map.of("weight", DefaultAttribute.createAttribute(graph.getEdgeWeight(edge))));
    return export(exporter, graph);
  }

  private static String graphMl(Graph<Integer, DefaultWeightedEdge> graph) {
    var exporter = new GraphMLExporter<Integer, DefaultWeightedEdge>();
    exporter.setExportEdgeWeights(true);
    return export(exporter, graph);
  }

  private static String dimacs(Graph<Integer, DefaultWeightedEdge> graph) {
    var exporter =
        new DIMACSExporter<Integer, DefaultWeightedEdge>(
            String::valueOf, DIMACSFormat.SHORTEST_PATH);
    exporter.setParameter(DIMACSExporter.Parameter.EXPORT_EDGE_WEIGHTS, true);
    return export(exporter, graph);
  }

  private static String csv(Graph<Integer, DefaultWeightedEdge> graph) {
    var exporter =
        new CSVExporter<Integer, DefaultWeightedEdge>(String::valueOf, CSVFormat.EDGE_LIST, ',');
    exporter.setParameter(CSVFormat.Parameter.EDGE_WEIGHTS, true);
    return export(exporter, graph);
  }

  private static <V, E> String export(GraphExporter<V, E> exporter, Graph<V, E> graph) {
    StringWriter text = new StringWriter();
    exporter.exportGraph(graph, text);
    return text.toString();
  }
}
