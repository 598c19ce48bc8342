package dev.statespace.lab.internal.report;

import static dev.statespace.Promise.ANY_PATH;
import static dev.statespace.Promise.OPTIMAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.lab.internal.analysis.MadeUp;
import dev.statespace.lab.internal.page.Browser;
import dev.statespace.lab.internal.page.Browsers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Browsers.class)
class ReportPageTest {
  private static final String MARKUP = "</script><img/src=x/onerror=alert(1)>{a}";
  private static final String FIRST_COLUMN =
      ".sheet:first-child > .scroll:nth-of-type(2) td:first-child";

  @TempDir static Path folder;

  @BeforeAll
  static void writePage() throws IOException {
    MadeUp hills =
        new MadeUp("hills", "low", MARKUP)
            .row(
                "slow",
                OPTIMAL,
                "solved cost=4 optimal seconds=0.9 expanded=900",
                "limit-reached limit=time seconds=10")
            .row(
                "quick",
                OPTIMAL,
                "solved cost=4 optimal seconds=0.02 expanded=1200",
                "solved cost=9 optimal samples=1,1,1")
            .row(MARKUP, ANY_PATH, "solved cost=5 seconds=2 expanded=30", "error reason=" + MARKUP);
    MadeUp dales =
        new MadeUp("dales", "only")
            .row("slow", OPTIMAL, "solved cost=3 optimal")
            .row("quick", OPTIMAL, "solved cost=2 optimal seconds=3")
            .row(MARKUP, ANY_PATH, "skipped reason=unfit");
    ReportFiles.write(MadeUp.summary(hills, dales), folder);
  }

  @Test
  void itShowsCoverageAndEveryFailure(Browser browser) {
    browser.open(page());

    assertThat(browser.texts("#coverage td"))
        .containsExactly(
            "quick",
            "★ 2/2",
            "1/1",
            "3",
            "slow",
            "1/2",
            "1/1 disputed",
            "2",
            MARKUP,
            "1/2",
            "cannot run",
            "1");
    assertThat(browser.texts("#failures td:last-child"))
        .containsExactly(
            "claims that cost 3 is optimal, but quick found a solution of cost 2",
            MARKUP,
            "reached the limit on time",
            "unfit");
    assertThat(browser.text("main > section li"))
        .isEqualTo("hills: pick quick: answered 2 of 2, and slow 1");
    assertThat(browser.text("#verdict")).isEqualTo("Answers disagree");
    assertThat(browser.text("#licences")).contains("Apache ECharts", "Version 2.0");
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void aChartWithNothingToSayIsLeftOutAndAnotherCanBeChosen(Browser browser) {
    browser.open(page());
    Object expanded =
        browser.script("return document.querySelector('#growth select').options[1].value");

    assertThat(browser.texts(".charts .card[hidden] h2")).containsExactly("Progress over time");
    assertThat(points(browser.set("#growth select", expanded), "growth"))
        .isEqualTo("[[[10,900]],[[10,1200],[20,1]],[[10,30]]]");
  }

  @Test
  void aFilterSaysWhatItHides(Browser browser) {
    assertThat(browser.open(page()).set("#puzzle", 1).text("#failures .notice"))
        .contains("hides 2 failures");
  }

  @Test
  void aTableSortsByValueAndNotByText(Browser browser) {
    String expanded = ".sheet:first-child > .scroll:nth-of-type(2) th:nth-child(3) button";

    assertThat(browser.open(page()).click(expanded).texts(FIRST_COLUMN))
        .containsExactly(MARKUP, "slow", "quick");
    assertThat(browser.click(expanded).texts(FIRST_COLUMN))
        .containsExactly("quick", "slow", MARKUP);
  }

  @Test
  void theChartsPlotTheResultsOfTheChosenPuzzleAndStrategies(Browser browser) {
    browser.open(page());
    assertThat(points(browser, "solved"))
        .isEqualTo("[[[0.02,1],[1,2],[3,3]],[[0.9,1],[1,2]],[[2,1]]]");
    assertThat(points(browser, "growth")).isEqualTo("[[[10,0.9]],[[10,0.02],[20,1]],[[10,2]]]");

    browser.set("#puzzle", 0).set("#scatter-x", "quick").set("#scatter-y", "slow");
    assertThat(points(browser, "scatter")).startsWith("[[[0.02,0.9],[1,10]],");

    browser.click("#legend button");
    assertThat(points(browser, "memory")).isEqualTo("[[[1,1],[1,1]],[[1,1]]]");
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void namesStayTextInChartsAndTooltips(Browser browser) {
    browser.open(page()).set("#scatter-y", MARKUP).click(".sheet summary");
    browser.script(
        chart("solved") + ".dispatchAction({type: 'showTip', seriesIndex: 2, dataIndex: 0})");

    assertThat(browser.await("document.querySelector('.tip')").text(".tip")).startsWith(MARKUP);
    assertThat(browser.texts("#scatter svg text")).contains(MARKUP + ": time");
    assertThat(browser.texts(".sheet details td")).contains(MARKUP);
    assertThat(browser.texts("img")).isEmpty();
  }

  @Test
  void itFitsEveryWidthAndRedrawsInTheDark(Browser browser) {
    String lineColour = "return " + chart("solved") + ".getOption().series[0].lineStyle.color";
    Object light = browser.open(page()).script(lineColour);

    browser.dark();

    for (int width : List.of(Browser.DESKTOP, Browser.TABLET, Browser.PHONE)) {
      assertThat(browser.width(width).scrollsSideways()).isFalse();
    }
    assertThat(browser.script(lineColour)).isNotEqualTo(light);
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void aComparisonInWhichNothingRanStillHasAPage(Browser browser, @TempDir Path empty)
      throws IOException {
    ReportFiles.write(MadeUp.summary(new MadeUp("p", "i").row("s", OPTIMAL, "skipped")), empty);

    browser.open(empty.resolve("report.html"));

    assertThat(browser.texts(".chart svg text")).containsExactly("Nothing to draw");
    assertThat(browser.errors()).isEmpty();
  }

  private static Path page() {
    return folder.resolve("report.html");
  }

  private static String chart(String id) {
    return "echarts.getInstanceByDom(document.querySelector('#" + id + " .chart'))";
  }

  /** Each series' points, to six digits. */
  private static String points(Browser browser, String id) {
    return (String)
        browser.script(
            "return JSON.stringify("
                + chart(id)
                + ".getOption().series.map(s => s.data.map(p => (p.value ?? p).map(v => +v.toPrecision(6)))))");
  }
}
