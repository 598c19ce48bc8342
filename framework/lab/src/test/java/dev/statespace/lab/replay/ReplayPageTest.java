package dev.statespace.lab.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Problem;
import dev.statespace.lab.internal.page.Browser;
import dev.statespace.lab.internal.page.Browsers;
import dev.statespace.lab.replay.Towns.Road;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@ExtendWith(Browsers.class)
class ReplayPageTest {
  @TempDir Path folder;
  private Browser browser;

  @BeforeEach
  void takeTheBrowser(Browser shared) {
    browser = shared;
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void stepsThroughAStarAsItIsWorkedOnPaperAndThenThroughTheSolution() throws IOException {
    Viewer viewer = open(Replay.of(Towns.withADetour()).with("astar"));

    assertThat(viewer.queue()).containsExactly("S");
    browser.click("#forward");
    assertThat(viewer.queue()).containsExactly("A", "B");
    browser.press(Keys.RIGHT, Keys.RIGHT);
    assertThat(viewer.current()).containsExactly("B", "0.5", "4", "4.5");
    assertThat(viewer.queue()).containsExactly("A", "G");
    browser.press(Keys.RIGHT);
    assertThat(viewer.current()).containsExactly("A", "2", "0", "2");
    assertThat(viewer.figure("re-expanded")).isEqualTo("1");
    assertThat(viewer.queue()).as("the dearer path to G is gone").containsExactly("G");
    browser.click("#back").press(Keys.LEFT);
    assertThat(viewer.current()).containsExactly("A", "3", "0", "3");
    assertThat(viewer.figure("re-expanded")).isEqualTo("0");

    browser.press("s", Keys.RIGHT, Keys.RIGHT);
    assertThat(browser.text(".current .caption")).isEqualTo("move 2: to A");
    assertThat(viewer.figure("g")).isEqualTo("2");
    browser.press(Keys.HOME);
    assertThat(viewer.figure("expanded")).isEqualTo("0");
  }

  @Test
  void playsPausesAndStopsAtTheEndOfTheSolution() throws IOException {
    Viewer viewer = open(Replay.of(Meadow.open(30)).with("bfs"));

    browser.set("#speed", 100).press(Keys.SPACE).await("search.valueAsNumber > 3").click("#play");
    String paused = viewer.figure("expanded");
    browser.press("+", "+");
    assertThat(viewer.figure("expanded")).isEqualTo(paused);
    assertThat(browser.text("#speed option:checked")).isEqualTo("1,000 / s");

    browser.set("#solution", 56).click("#play").await("play.getAttribute('aria-label') === 'Play'");
    assertThat(browser.text("#solution-count")).isEqualTo("58 / 58");
    assertThat(browser.text(".state")).isEqualTo("row 30, col 30");
  }

  @Test
  void coloursTheBoardAsItsLegendSaysInLightAndDark() throws IOException {
    Viewer viewer = open(Replay.of(new Meadow("...", "#..", "...")).with("bfs")).seek(1);
    // Off the middle of a cell, where markers and paths go.
    double[] at = {0.05, 0.38, 0.72};

    String lightFloor = viewer.colorAt(at[2], at[0]);
    assertThat(lightFloor).isEqualTo(viewer.color("floor"));
    assertThat(viewer.colorAt(0.02, 0.02)).isEqualTo(viewer.color("expanded"));
    assertThat(viewer.colorAt(at[1], at[0])).isEqualTo(viewer.color("frontier"));
    assertThat(viewer.colorAt(at[0], at[1])).isEqualTo(viewer.color("wall"));
    assertThat(viewer.legend()).contains("frontier", "wall").doesNotContain("backward frontier");

    browser.dark();
    assertThat(viewer.colorAt(at[2], at[0]))
        .isEqualTo(viewer.color("floor"))
        .isNotEqualTo(lightFloor);
  }

  @Test
  void pointingAtACellOrAtTheQueueShowsThatState() throws IOException {
    Viewer viewer = open(Replay.of(Meadow.open(3)).with("bfs")).seek(2);

    browser.pointAt("canvas");
    assertThat(viewer.current()).containsExactly("row 2, col 2", "2");
    browser.pointAt(".queue tbody tr");
    assertThat(viewer.current()).containsExactly("row 1, col 2", "1");
    browser.pointAt("h1");
    assertThat(viewer.current()).containsExactly("row 2, col 1", "1");
  }

  @Test
  void theSolutionPlaysAtTheChosenSpeed() throws IOException {
    open(Replay.of(new Meadow(".".repeat(2_000))).with("bfs"));

    // Left to itself the solution takes hundreds of frames.
    Object frames =
        browser
            .set("#speed", 100_000)
            .press("s")
            .script(
                """
                const play = document.getElementById("play");
                play.click();
                return new Promise(done => {
                  const count = frames => play.classList.contains("playing")
                      ? requestAnimationFrame(() => count(frames + 1)) : done(frames);
                  count(0);
                })\
                """);

    assertThat((Long) frames).isLessThan(10);
    assertThat(browser.text("#solution-count")).isEqualTo("1,999 / 1,999");
  }

  @Test
  void showsTheCurrentLayerInLargeWithWhatItSeeks() throws IOException {
    Meadow twoFloors =
        new Meadow("...u.d") {
          @Override
          public List<String> layers() {
            return List.of("downstairs", "upstairs");
          }

          @Override
          public Cell cellOf(Spot spot) {
            return new Cell(spot.row(), spot.column(), spot.column() / 3);
          }

          @Override
          public String sought(int layer) {
            return layer == 0 ? "u" : "";
          }
        };
    Viewer viewer = open(Replay.of(twoFloors).with("bfs")).seek(3);
    double onTheU = 3.2 / 6;

    assertThat(viewer.queue()).containsExactly("row 1, col 4, upstairs");
    assertThat(browser.text(".layer")).isEqualTo("downstairs");
    assertThat(viewer.colorAt(onTheU, 0.5)).isEqualTo(viewer.color("sought"));
    assertThat(viewer.colorAt(4.1 / 6, 0.1)).isEqualTo(viewer.color("floor"));

    viewer.seek(4);
    assertThat(browser.text(".layer")).isEqualTo("upstairs");
    assertThat(viewer.colorAt(onTheU, 0.5)).isNotEqualTo(viewer.color("sought"));
    assertThat(viewer.colorAt(4.1 / 6, 0.1)).isEqualTo(viewer.color("frontier"));
  }

  @Test
  void aSearchFromBothEndsHasTwoQueuesAndMarksWhoseTurnItIs() throws IOException {
    Viewer viewer = open(Replay.of(Meadow.open(4)).with("bibfs"));
    String turnAndItsHead =
        "document.querySelector('.queue:has(.next) .name')?.textContent + ' ' +"
            + " document.querySelector('.queue .next')?.textContent";

    for (int step = 0; step < 6; step++) {
      String before = viewer.atSteps(turnAndItsHead, List.of(step)).get(0);
      String taken = viewer.seek(step + 1).current().get(0);
      String side = viewer.explanation().contains("backward") ? "backward" : "forward";
      assertThat(before).isEqualTo(taken + " ▸ " + side + " queue");
    }
    assertThat(viewer.legend())
        .contains("expanded: reached earlylate", "expanded backward: earlylate");
  }

  @Test
  void theFiguresOfTwoQueuesLeaveRoomForTheirNames() throws IOException {
    open(Replay.of(Meadow.open(20)).with("bae").with("bibfs")).seek(20);
    String clipped =
        "return [...document.querySelectorAll('.queue .name')].filter(name => name.scrollWidth >"
            + " name.clientWidth).length";

    for (int width : List.of(1920, Browser.DESKTOP, 1024, Browser.TABLET)) {
      assertThat(browser.width(width).script(clipped)).as("at %s px", width).isEqualTo(0L);
    }
  }

  @Test
  void twoSearchesAreInViewTogetherOnAWideScreenInLightAndDark() throws IOException {
    String outOfView =
        """
        return [...document.querySelectorAll(".stage canvas, .explanation")].filter(each => {
          const box = each.getBoundingClientRect();
          const card = each.closest(".panel").getBoundingClientRect();
          return box.left < card.left || box.right > card.right || box.bottom > innerHeight;
        }).length\
        """;
    for (Problem<?> problem : List.of(Meadow.open(20), Towns.withADetour(), new Shunting())) {
      open(Replay.of(problem).with("bfs").with("idastar")).seek(2);
      for (int width : List.of(1024, Browser.TABLET)) {
        assertThat(browser.size(width, 768).script(outOfView)).as("at %s px", width).isEqualTo(0L);
        assertThat(browser.scrollsSideways()).isFalse();
      }
      assertThat(browser.dark().script(outOfView)).isEqualTo(0L);
      assertThat(browser.errors()).isEmpty();
    }
  }

  @Test
  void onAPhonePanelsStackAndKeepEveryFigure() throws IOException {
    open(Replay.of(Towns.withADetour()).with("astar").with("greedy")).seek(1);

    Object lefts =
        browser
            .width(390)
            .script("return new Set([...panels.children].map(each => each.offsetLeft)).size");

    assertThat(lefts).isEqualTo(1L);
    assertThat(
            browser.script(
                "return [...document.querySelectorAll('th.number')].filter(each => each.offsetWidth).length"))
        .isEqualTo(6L);
    assertThat(browser.scrollsSideways()).isFalse();
  }

  @Test
  void spacePressesTheButtonThatHasTheFocus() throws IOException {
    Viewer viewer = open(Replay.of(Meadow.open(9)).with("bfs"));

    browser.click("#forward").press(Keys.SPACE);

    assertThat(viewer.figure("expanded")).isEqualTo("2");
    assertThat(browser.texts("#play.playing")).isEmpty();
  }

  @Test
  void aLargeBoardIsRecordedWholeInASmallPageAndScrubsBothWays() throws IOException {
    Recording recording = Replay.of(Meadow.open(500)).with("astar").with("bfs").record();
    Viewer viewer = Viewer.open(browser, folder, recording);

    List<String> pictures =
        viewer.atSteps(
            "document.querySelectorAll('canvas')[1].toDataURL()", List.of(90_000, 240_000, 90_000));

    assertThat(recording.runs()).noneMatch(Recording.Run::cut);
    assertThat(recording.html().length()).isLessThan(1_000_000);
    assertThat(pictures.get(2)).isEqualTo(pictures.get(0)).isNotEqualTo(pictures.get(1));
    assertThat(browser.texts(".badge")).containsExactly("solution", "searching");
  }

  @Test
  void saysWhereASearchWasCutAndStillShowsItsSolution() throws IOException {
    Viewer viewer = open(Replay.of(Meadow.open(40)).maxEvents(1_000).with("bfs"));

    browser.script("search.value = search.max; search.dispatchEvent(new Event('input'))");
    assertThat(viewer.explanation()).startsWith("The recording stops after");
    assertThat(browser.text(".current .caption")).isEqualTo("expanding");

    browser.press(Keys.END);
    assertThat(browser.text(".badge")).isEqualTo("cut short");
    assertThat(browser.text(".panel .notice")).startsWith("Cut short");
    assertThat(browser.text(".state")).isEqualTo("row 40, col 40");
    assertThat(viewer.figure("g")).isEqualTo("78");
  }

  @Test
  void aSearchWithoutASolutionEndsBySayingSo() throws IOException {
    Viewer viewer =
        open(
            Replay.of(new Meadow("..#.", "..#."))
                .with("bfs")
                .with("stopped", search -> search.using("astar").maxExpansions(0)));

    browser.click("#last");

    assertThat(browser.texts(".badge")).containsExactly("no solution", "stopped");
    assertThat(browser.text(".outcome")).startsWith("no solution").matches(".* 4\\hexpanded");
    assertThat(viewer.figure("frontier")).isEqualTo("0");
    assertThat(viewer.legend()).doesNotContain("solution");
  }

  @Test
  void namesStayTextAndFitAPhone() throws IOException {
    String name = "</script><b>é♞</b> &amp; " + "long".repeat(60);
    Towns roads = new Towns(List.of(new Road("S", name, 1e15), new Road(name, "G", 1)), Map.of());
    Replay<Towns.Town> replay = Replay.of(roads).titled(name);
    Viewer viewer = open(replay.with(name, search -> search.using("astar")).with("bfs")).seek(2);

    assertThat(List.of(browser.text("h1"), browser.text("h2"))).containsOnly(name);
    assertThat(viewer.current()).containsExactly(name, "1.0e+15");
    assertThat(browser.set("#solution", 1).text(".current .caption"))
        .isEqualTo("move 1: to " + name);
    assertThat(browser.texts("b")).doesNotContain("é♞");
    assertThat(browser.width(Browser.PHONE).scrollsSideways()).isFalse();
  }

  private Viewer open(Replay<?> replay) throws IOException {
    return Viewer.open(browser, folder, replay.record());
  }
}
