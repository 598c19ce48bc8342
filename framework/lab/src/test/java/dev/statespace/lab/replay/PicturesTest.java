package dev.statespace.lab.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.statespace.OnGraph;
import dev.statespace.Pictured;
import dev.statespace.lab.internal.page.Browser;
import dev.statespace.lab.internal.page.Browsers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What a plugin gets from its picture, with no code for the page. */
@ExtendWith(Browsers.class)
class PicturesTest {
  @TempDir Path folder;

  @Test
  void aDrawingBecomesALargeBoardAndTheQueueSmallOnes(Browser browser) throws IOException {
    Viewer viewer = Viewer.open(browser, folder, Replay.of(new Shunting()).with("bfs").record());
    viewer.seek(1);

    assertThat(viewer.pictures(".stage")).containsExactly(" WW  \n#####");
    assertThat(viewer.pictures(".queue")).containsExactly("WW   \n#####", "  WW \n#####");
    assertThat((Long) browser.script("return document.querySelector('.sketch').width"))
        .as("at least 64 pixels for each of its five columns")
        .isGreaterThanOrEqualTo(5 * 64);
    assertThat(viewer.colorAt(0.1, 0.25)).isEqualTo(viewer.color("floor"));
    assertThat(viewer.colorAt(0.1, 0.75)).isEqualTo(viewer.color("picture-wall"));
    assertThat(viewer.colorAt(0.4, 0.07))
        .as("the wagon's two cells are one piece")
        .isEqualTo(viewer.colorAt(0.3, 0.07))
        .isNotEqualTo(viewer.color("floor"));
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void aPicturedProblemChoosesItsLooksAndShowsWhatAMoveLeft(Browser browser) throws IOException {
    class Tracked extends Shunting implements Pictured<Shunting.Wagon> {
      @Override
      public Map<String, Look> looks() {
        return Map.of("W", new Look("<b>wagon</b>", "", "#d21f26"));
      }

      @Override
      public String picture(Wagon previous, Wagon wagon) {
        return draw(wagon) + (previous == null ? "" : previous.at());
      }
    }
    Viewer viewer = Viewer.open(browser, folder, Replay.of(new Tracked()).with("bfs").record());

    assertThat(viewer.colorAt(0.4, 0.15)).isEqualTo("#d21f26");
    assertThat(viewer.legend()).contains("<b>wagon</b>");
    assertThat(viewer.seek(2).pictures(".stage")).containsExactly("WW   \n#####\n1");
    browser.press(Keys.END);
    assertThat(viewer.pictures(".stage")).containsExactly("   WW\n#####\n2");
    assertThatIllegalArgumentException().isThrownBy(() -> new Pictured.Look("", "", "red"));
  }

  @Test
  void eachKindOfDrawingIsReadAsItWasMeant(Browser browser) throws IOException {
    Viewer.open(browser, folder, Replay.of(new Shunting()).with("bfs").record());
    Map<String, String> readings =
        Map.of(
            " 1  2\n10  _", "words 1|2/10|_",
            "ab\na.", "characters a|b/a|.",
            "# @ #\n#  $#", "characters #| |@| |#/#| | |$|#",
            "Pile[cakes=[3, 1, 12]]", "numbers 3|1|12",
            "Jugs[a=1]", "text a|=|1",
            "n: 1\nm: 22", "text n|:| |1/m|:| |2|2");
    String read =
        """
        const pictures = new Pictures({looks: {}});
        pictures.study([{states: [arguments[0]]}]);
        return pictures.form + " " + pictures.cellsOf(arguments[0]).map(row => row.join("|")).join("/")""";

    readings.forEach(
        (picture, cells) -> assertThat(browser.script(read, picture)).isEqualTo(cells));
  }

  @Test
  void aGraphIsDrawnAtItsOwnPointsWithItsNames(Browser browser) throws IOException {
    class Line extends Counting implements OnGraph<Counting.Count> {
      Line() {
        super(2);
      }

      @Override
      public Optional<Point> pointOf(Count count) {
        return Optional.of(new Point(0, count.value()));
      }
    }
    Viewer viewer = Viewer.open(browser, folder, Replay.of(new Line()).with("bfs").record());
    viewer.seek(1);

    assertThat(viewer.colorAt(0.5, 0.5)).isEqualTo(viewer.color("frontier"));
    assertThat(browser.pointAt("canvas").text(".state")).isEqualTo("value=1");
    assertThat(browser.texts(".help p:not([hidden])")).anyMatch(text -> text.contains("is large"));
    assertThat(viewer.written()).contains("value=0", "value=1", "value=2");
  }

  @Test
  void aFewNamedStatesAreAGraphWithoutAsking(Browser browser) throws IOException {
    Viewer viewer =
        Viewer.open(browser, folder, Replay.of(Towns.withADetour()).with("astar").record());

    assertThat(viewer.written()).contains("S", "A", "B", "G", "0.5", "1.5", "3");
  }
}
