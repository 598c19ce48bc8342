package dev.statespace.lab.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Search;
import dev.statespace.SearchListener;
import dev.statespace.lab.internal.page.Browser;
import dev.statespace.lab.internal.page.Browsers;
import dev.statespace.lab.replay.Meadow.Spot;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Named;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Browsers.class)
class StrategyReplayTest {
  private static final Meadow FIELD = Meadow.winding();

  @TempDir Path folder;

  @Test
  void playingBackwardShowsEachExpansionAtTheHeadOfTheQueueJustBefore(Browser browser)
      throws IOException {
    List<String> names = new ArrayList<>(List.of("beam:width=2", "idastar:table=off"));
    Catalog.installed().strategies().stream().map(Named::name).forEach(names::add);
    for (int first = 0; first < names.size(); first += Replay.MAX_SEARCHES) {
      List<String> page = names.subList(first, Math.min(names.size(), first + Replay.MAX_SEARCHES));
      Replay<Spot> replay = Replay.of(FIELD);
      for (String name : page) {
        replay = replay.with(name);
      }
      Viewer viewer = Viewer.open(browser, folder, replay.record());
      for (int panel = 0; panel < page.size(); panel++) {
        checkPanel(viewer, panel, page.get(panel));
      }
      assertThat(browser.errors()).isEmpty();
    }
  }

  @Test
  void aBeamsFrontierLosesWhatTheBeamDiscards(Browser browser) throws IOException {
    Viewer viewer =
        Viewer.open(browser, folder, Replay.of(Meadow.open(6)).with("beam:width=1").record());

    // Each state on the way has at most three new neighbours, and only those can be waiting.
    List<String> sizes =
        viewer.atSteps(
            "document.querySelector('[data-figure=frontier]').textContent", List.of(2, 5, 8));

    assertThat(sizes).isSubsetOf("1", "2", "3");
    assertThat(viewer.legend()).contains("cut off or dropped");
  }

  @Test
  void iterativeDeepeningShowsEachBoundInTurn(Browser browser) throws IOException {
    Viewer viewer =
        Viewer.open(browser, folder, Replay.of(new Meadow("....")).with("iddfs").record());

    List<String> bounds =
        viewer.atSteps("document.querySelector('.round b').textContent", List.of(0, 1, 2, 3, 4, 7));

    // The pass with bound n expands n + 1 cells of the corridor.
    assertThat(bounds)
        .map(text -> text.replaceAll(".*≤ |\\.", ""))
        .containsExactly("0", "0", "1", "1", "2", "3");
  }

  private static void checkPanel(Viewer viewer, int panel, String strategy) {
    Expansions heard = new Expansions();
    long total = Search.of(FIELD).using(strategy).watchedBy(heard).run().statistics().expanded();
    assertThat(heard.names).as(strategy).hasSize((int) total);

    String script =
        """
        [...document.querySelectorAll(".panel")[%d].querySelectorAll(".state, .queue .name")]
            .map(each => each.textContent).join("|")"""
            .formatted(panel);
    int last = heard.names.size();
    String explanation = "document.querySelectorAll('.explanation')[" + panel + "].textContent";
    assertThat(viewer.atSteps(explanation, IntStream.rangeClosed(1, last).boxed().toList()))
        .as("%s has a rule of its own in rules.js, and keeps to it", strategy)
        .noneMatch(line -> line.contains("own order"));
    List<String> shown =
        viewer.atSteps(script, IntStream.rangeClosed(0, last).mapToObj(i -> last - i).toList());
    for (int step = 1; step <= last; step++) {
      String expanded = heard.names.get(step - 1);
      String before = shown.get(last - step + 1);
      assertThat(shown.get(last - step)).as("%s, step %s", strategy, step).startsWith(expanded);
      if (!heard.justRooted.contains(step) && !heard.searchedBackward) {
        assertThat(before.split("\\|")[1]).as("%s, step %s", strategy, step).isEqualTo(expanded);
      } else if (!heard.justRooted.contains(step)) {
        assertThat(before.substring(before.indexOf('|'))).as(strategy).contains(expanded);
      }
    }
  }

  /** The states that a search expands, as the page names them. */
  private static final class Expansions implements SearchListener<Spot> {
    final List<String> names = new ArrayList<>();
    boolean searchedBackward;

    /** The steps that begin a frontier afresh, so that the step before cannot show it. */
    final Set<Integer> justRooted = new HashSet<>();

    @Override
    public void reached(Node<Spot> node, @Nullable Spot parent) {
      searchedBackward |= node.backward();
      if (parent == null && !names.isEmpty()) {
        justRooted.add(names.size() + 1);
      }
    }

    @Override
    public void expanded(Node<Spot> node) {
      names.add("row " + (node.state().row() + 1) + ", col " + (node.state().column() + 1));
    }
  }
}
