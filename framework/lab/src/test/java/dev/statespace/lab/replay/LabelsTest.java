package dev.statespace.lab.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.OnGraph;
import dev.statespace.Pictured;
import dev.statespace.Problem;
import dev.statespace.Successor;
import dev.statespace.lab.internal.page.Browser;
import dev.statespace.lab.internal.page.Browsers;
import dev.statespace.lab.replay.Towns.Road;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What a student needs to read is on the page. */
@ExtendWith(Browsers.class)
class LabelsTest {
  @TempDir Path folder;

  private Viewer open(Browser browser, Problem<?> problem) throws IOException {
    return Viewer.open(browser, folder, Replay.of(problem).with("dijkstra").record());
  }

  private static Counting drawnAs(String format) {
    return new Counting(2) {
      @Override
      public List<Successor<Count>> successors(Count count) {
        return isGoal(count) ? List.of() : super.successors(count);
      }

      @Override
      public String draw(Count count) {
        return format.formatted(count.value());
      }
    };
  }

  @Test
  void aRecordIsLabelledByItsValuesAndAnEdgeByItsMove(Browser browser) throws IOException {
    Viewer viewer = open(browser, drawnAs("Bank[adults=3, children=%d, boat=true]")).seek(1);

    assertThat(viewer.written()).contains("3, 0, true", "3, 1, true", "3, 2, true", "add one");
    assertThat(viewer.legend()).contains("states read: adults, children, boat");
    assertThat(viewer.explanation())
        .contains("Took (adults=3, children=0, boat=true)", "(3, 1, true) by “add one”");
  }

  @Test
  void statesThatDifferOnlyAtTheirFarEndCanBeToldApart(Browser browser) throws IOException {
    Viewer viewer = open(browser, drawnAs("the same words ".repeat(9) + "%d"));

    assertThat(viewer.written().stream().filter(text -> text.contains("same")).distinct())
        .hasSize(3);
    assertThat(viewer.current().get(0)).endsWith("words 0");
  }

  @Test
  void theQueueIsWholeOrSaysHowManyMoreAreWaiting(Browser browser) throws IOException {
    for (int waiting : List.of(6, 11)) {
      List<Road> roads =
          IntStream.range(0, waiting).mapToObj(i -> new Road("S", "T" + i, i)).toList();

      assertThat(open(browser, new Towns(roads, Map.of())).seek(1).queue())
          .hasSize(Math.min(waiting, 8));
      assertThat(browser.text(".rest")).isEqualTo(waiting == 6 ? "" : "and 3 more");
    }
  }

  @Test
  void aCrowdedGraphLabelsWhatTheStepUsesAndZoomingShowsTheRest(Browser browser)
      throws IOException {
    class Crowd extends Counting implements OnGraph<Counting.Count> {
      Crowd() {
        super(3);
      }

      @Override
      public List<Successor<Count>> successors(Count count) {
        int next = count.value() + 1;
        return next > 9
            ? List.of()
            : List.of(Successor.of("to " + draw(new Count(next)), new Count(next), 100 + next));
      }

      @Override
      public Optional<Point> pointOf(Count count) {
        return Optional.of(new Point(count.value() == 9 ? 200 : count.value(), 0));
      }
    }

    Viewer viewer = open(browser, new Crowd());
    browser.press(Keys.END);

    assertThat(viewer.written())
        .contains("value=0", "value=1", "value=2", "value=3", "101", "102", "103")
        .doesNotContain("106");
    assertThat(browser.text(".zoom .caption")).startsWith("Zoom in for");
    assertThat(
            viewer.writtenBy(
                "for (let i = 0; i < 4; i++) document.querySelector('[title=\"Zoom in\"]').click()"))
        .contains("value=6", "106");
  }

  @Test
  void aPathThatComesBackIsNumbered(Browser browser) throws IOException {
    Meadow thereAndBack =
        new Meadow(".....") {
          @Override
          public Cell cellOf(Spot spot) {
            return new Cell(0, spot.column() % 2, 0);
          }
        };
    Viewer viewer = open(browser, thereAndBack);
    browser.press(Keys.END);

    assertThat(viewer.written()).containsSequence("1", "2", "3", "4");
    // The four moves lie side by side, where a plain line would leave the floor.
    assertThat(List.of(viewer.colorAt(0.23, 0.16), viewer.colorAt(0.17, 0.84)))
        .containsOnly(viewer.color("solution"));
  }

  @Test
  void aPictureHasTheCoordinatesThatItsMovesUse(Browser browser) throws IOException {
    class Squares extends Shunting implements Pictured<Shunting.Wagon> {
      @Override
      public List<String> rowNames() {
        return List.of("top", "low");
      }

      @Override
      public List<String> columnNames() {
        return List.of("a", "b", "c", "d", "e");
      }
    }

    assertThat(open(browser, new Squares()).written())
        .containsSequence("top", "low", "a", "b", "c", "d", "e");
  }
}
