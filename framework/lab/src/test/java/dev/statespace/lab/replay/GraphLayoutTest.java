package dev.statespace.lab.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.OnGraph.Point;
import dev.statespace.lab.replay.GraphLayout.Arc;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphLayoutTest {
  @ParameterizedTest
  @ValueSource(ints = {4, 30})
  void aSquareLatticeComesOutAsASquare(int side) {
    List<Arc> arcs = new ArrayList<>();
    for (int vertex = 0; vertex < side * side; vertex++) {
      if (vertex % side > 0) {
        arcs.add(new Arc(vertex - 1, vertex, 1, ""));
      }
      if (vertex >= side) {
        arcs.add(new Arc(vertex - side, vertex, 1, ""));
      }
    }

    List<Point> points = GraphLayout.of(side * side, arcs);

    double edge = distance(points, 0, side - 1);
    assertThat(distance(points, 0, side * side - 1) / edge).isBetween(1.3, 1.55);
    assertThat(distance(points, side - 1, side * side - side) / edge).isBetween(1.3, 1.55);
  }

  @Test
  void verticesWithNoEdgesStandApart() {
    List<Point> points = GraphLayout.of(3, List.of());

    assertThat(List.of(distance(points, 0, 1), distance(points, 1, 2), distance(points, 0, 2)))
        .allMatch(distance -> distance > 0.9 && distance < 1.1);
    assertThat(GraphLayout.of(1, List.of())).hasSize(1);
  }

  private static double distance(List<Point> points, int a, int b) {
    return Math.hypot(points.get(a).x() - points.get(b).x(), points.get(a).y() - points.get(b).y());
  }
}
