package dev.statespace.jgrapht;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.UsageException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.nio.EventDrivenImporter;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;
import org.jgrapht.nio.graphml.GraphMLEventDrivenImporter;
import org.jgrapht.nio.json.JSONEventDrivenImporter;
import org.junit.jupiter.api.Test;

class StateGraphTest {
  private static final String AWKWARD = "<b>\"é\" & \\N\n]]>\"]; 9 -> 9 \\";

  record Hour(int value) implements State {}

  /** Twelve hours; each has a loop and two parallel moves to the next. */
  record Clock(String text) implements Problem<Hour> {
    @Override
    public Hour start() {
      return new Hour(0);
    }

    @Override
    public boolean isGoal(Hour hour) {
      return hour.value() == 4;
    }

    @Override
    public List<Successor<Hour>> successors(Hour hour) {
      Hour next = new Hour((hour.value() + 1) % 12);
      return List.of(
          Successor.of(text, hour, 0), Successor.of(text, next, 3), Successor.of(text, next, 1.5));
    }

    @Override
    public String draw(Hour hour) {
      return text;
    }
  }

  @Test
  void holdsEveryStateAndMoveEvenPastTheGoal() {
    StateGraph<Hour> space = StateGraph.of(new Clock("tick"), 12);

    assertThat(space.isComplete()).isTrue();
    assertThat(space.graph().vertexSet()).hasSize(12);
    assertThat(space.graph().edgeSet()).hasSize(36);
    assertThat(space.starts()).containsExactly(new Hour(0));
    assertThat(space.goals()).containsExactly(new Hour(4));
    assertThat(new DijkstraShortestPath<>(space.graph()).getPathWeight(new Hour(0), new Hour(4)))
        .isEqualTo(6);
  }

  @Test
  void aLimitKeepsTheNearestStatesAndSaysSo() {
    StateGraph<Hour> space = StateGraph.of(new Clock("tick"), 3);

    assertThat(space.isComplete()).isFalse();
    assertThat(space.graph().vertexSet()).containsExactly(new Hour(0), new Hour(1), new Hour(2));
    assertThat(space.graph().edgeSet()).hasSize(3 + 2 + 2);
  }

  @Test
  void textSurvivesJsonAndGraphMl() {
    assertThat(labels(GraphFormat.JSON, AWKWARD, new JSONEventDrivenImporter()))
        .hasSize(48)
        .containsOnly(AWKWARD);
    assertThat(labels(GraphFormat.GRAPHML, AWKWARD, new GraphMLEventDrivenImporter()))
        .hasSize(48)
        .containsOnly(AWKWARD);
  }

  @Test
  void textCannotEndADotLabelOrCommandGraphviz() {
    assertThat(labels(GraphFormat.DOT, AWKWARD, new DOTEventDrivenImporter()))
        .hasSize(48)
        .containsOnly("<b>\"é\" &amp; &#92;&#92;N\\l]]>\"]; 9 -> 9 &#92;&#92;\\l");
  }

  @Test
  void charactersThatXmlForbidsAreReplaced() {
    assertThat(labels(GraphFormat.GRAPHML, "a\0b", new GraphMLEventDrivenImporter()))
        .containsOnly("a\uFFFDb");
  }

  @Test
  void aFilesEndingChoosesTheFormat() {
    assertThat(GraphFormat.of(Path.of("a.json", "b.GV"))).isEqualTo(GraphFormat.DOT);
    assertThat(GraphFormat.of(Path.of("b.graphml"))).isEqualTo(GraphFormat.GRAPHML);
    assertThatThrownBy(() -> GraphFormat.of(Path.of("json")))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(".dot, .graphml or .json");
  }

  private static <E> List<String> labels(
      GraphFormat format, String text, EventDrivenImporter<String, E> importer) {
    List<String> labels = new ArrayList<>();
    importer.addVertexAttributeConsumer(
        (key, value) -> labels.add(key.getSecond().equals("label") ? value.getValue() : ""));
    importer.addEdgeAttributeConsumer(
        (key, value) -> labels.add(key.getSecond().equals("label") ? value.getValue() : ""));
    importer.importInput(new StringReader(format.export(StateGraph.of(new Clock(text), 12))));
    labels.removeIf(String::isEmpty);
    return labels;
  }
}
