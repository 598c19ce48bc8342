package dev.statespace.cli.internal.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.OnGrid;
import dev.statespace.Search;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.lab.replay.Replay;
import java.util.List;
import org.junit.jupiter.api.Test;

class PathPictureTest {
  private record Step(int row) implements State {}

  /** A walk down the diagonal of a triangle. */
  private record Stairs(List<String> rows) implements OnGrid<Step> {
    @Override
    public Step start() {
      return new Step(0);
    }

    @Override
    public boolean isGoal(Step step) {
      return step.row() == rows.size() - 1;
    }

    @Override
    public List<Successor<Step>> successors(Step step) {
      return isGoal(step) ? List.of() : List.of(Successor.of("down", new Step(step.row() + 1)));
    }

    @Override
    public boolean isBlocked(int row, int column) {
      return rows.get(row).charAt(column) == '#';
    }

    @Override
    public Cell cellOf(Step step) {
      return new Cell(step.row(), step.row(), 0);
    }
  }

  @Test
  void rowsMayDifferInLengthInAPictureAndInAReplay() {
    Stairs stairs = new Stairs(List.of("S", "#.", "##G"));
    List<Step> path = Search.of(stairs).run().best().orElseThrow().states();

    assertThat(new PathPicture<>(stairs).draw(path)).isEqualTo("S  \n#* \n##G\n");
    assertThat(Replay.of(stairs).with("bfs").record().html()).contains("\"columns\":3");
  }
}
