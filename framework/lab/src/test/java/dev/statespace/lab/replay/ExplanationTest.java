package dev.statespace.lab.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Promise;
import dev.statespace.SearchContext;
import dev.statespace.SearchListener;
import dev.statespace.SearchListener.Node;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.StateSpace;
import dev.statespace.Successor;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.lab.internal.page.Browser;
import dev.statespace.lab.internal.page.Browsers;
import dev.statespace.lab.replay.Towns.Road;
import dev.statespace.lab.replay.Towns.Town;
import dev.statespace.plugin.Options;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The expected lines are worked on paper from {@link Towns#withADetour}. */
@ExtendWith(Browsers.class)
class ExplanationTest {
  private static final String EXPLANATIONS =
      "[...document.querySelectorAll('.explanation')].map(each => each.textContent).join('|')";

  @TempDir Path folder;

  @Test
  void aStarSaysWhatItTookAndWhyAndWhatCameOfIt(Browser browser) throws IOException {
    Viewer viewer =
        Viewer.open(browser, folder, Replay.of(Towns.withADetour()).with("astar").record());

    assertThat(viewer.explanations(0, 1, 3, 4, 5))
        .containsExactly(
            "The frontier holds only the start, S, with f = g + h = 0 + 0 = 0.",
            "Took S: lowest f = g + h = 0 + 0 = 0. Added A and B.",
            "Took B: lowest f = g + h = 0.5 + 4 = 4.5. Found a cheaper path to A.",
            "Took A once more: lowest f = g + h = 2 + 0 = 2. Found a cheaper path to G.",
            "Took G: lowest f = g + h = 5 + 0 = 5. It is a goal. Found a solution of 3 moves: cost 5, optimal."
                + " No waiting state has a lower f, so no solution is cheaper.");
  }

  @Test
  void aDominatedStateIsSaidToBeDroppedForTheOneThatDominatesIt(Browser browser)
      throws IOException {
    // A state is a stage and what is left to spend.
    var space =
        StateSpace.from("a9")
            .moves(state -> state.equals("a9") ? List.of("b5", "b7") : List.of("c0"))
            .to("c0")
            .dominance(state -> state.charAt(0), state -> state.charAt(1));
    Recording earning = Replay.of(space.rewards((from, to) -> 2).problem()).with("cabs").record();
    Recording paying = Replay.of(space.problem()).with("dijkstra").record();

    assertThat(String.join("|", Viewer.open(browser, folder, earning).explanations(1, 2, 3)))
        .contains("dropped b5, which b7 dominates", "reward 4, optimal");
    assertThat(Viewer.open(browser, folder, paying).explanations(1).get(0))
        .contains("dropped b5, which b7 dominates");
  }

  @Test
  void idaStarShowsItsBoundAndWhyItStartsAgain(Browser browser) throws IOException {
    Viewer viewer =
        Viewer.open(browser, folder, Replay.of(Towns.withADetour()).with("idastar").record());

    assertThat(viewer.explanations(1, 2))
        .containsExactly(
            "Took S: top of the stack, and f = g + h = 0 + 0 = 0 is within the bound. Cut off A and"
                + " B (f over the bound).",
            "Started again. Took S: top of the stack, and f = g + h = 0 + 0 = 0 is within the"
                + " bound. Added A; cut off B (f over the bound).");
    assertThat(browser.text(".round"))
        .isEqualTo(
            "Pass 2: bound f ≤ 3. No goal within 0, so it starts again with 3, the lowest f cut"
                + " off.");
  }

  @Test
  void theGoalOfABetterSolutionIsNotSaidToBeCutOff(Browser browser) throws IOException {
    Viewer viewer =
        Viewer.open(browser, folder, Replay.of(Towns.withADetour()).with("anytime").record());

    assertThat(viewer.explanations(2).get(0))
        .contains("Reached the goal G", "The best solution now costs 6.")
        .doesNotContainIgnoringCase("cut off");
  }

  @Test
  void aStrangersOwnQueueIsGivenNoRule(Browser browser) throws IOException {
    Towns roads =
        new Towns(
            List.of(
                new Road("S", "A", 1),
                new Road("S", "B", 5),
                new Road("S", "C", 3),
                new Road("A", "D", 1),
                new Road("A", "S", 1),
                new Road("C", "E", 1)),
            Map.of("A", 2, "B", 1, "C", 3, "D", 5));
    Replay<Towns.Town> replay =
        Replay.of(roads)
            .with("bfs")
            .with("wastar:weight=3")
            .with("nearest", search -> search.using(new Stranger(1)))
            .with("farthest", search -> search.using(new Stranger(-1)));
    Viewer viewer = Viewer.open(browser, folder, replay.record());

    assertThat(viewer.atSteps(EXPLANATIONS, List.of(2)).get(0).split("\\|"))
        .containsExactly(
            "Took A: first in the queue, at depth 1. Added D; passed over S (already reached).",
            "Took A: lowest g + 3h = 1 + 3 × 2 = 7. Added D; passed over S (already reached).",
            "Took B: next in this strategy's own order, with f = g + h = 5 + 1 = 6. Nothing was added.",
            "Took C: next in this strategy's own order, with f = g + h = 3 + 3 = 6. Added E.");
  }

  @Test
  void branchAndBoundIsExplainedByItsStackAndItsBestSolution(Browser browser) throws IOException {
    Viewer viewer =
        Viewer.open(browser, folder, Replay.of(Towns.withADetour()).with("dfbnb").record());

    assertThat(viewer.explanations(2, 3))
        .containsExactly(
            "Took A: top of the stack, and there is no solution to beat yet. Reached the goal G. The best solution now costs 6.",
            "Took B: top of the stack, and f = g + h = 0.5 + 4 = 4.5 may still beat the best solution, 6. Found a cheaper path to A.");
  }

  @Test
  void searchesFromBothEndsExplainTheirKeysAndPairsAndBreadthFirstItsDepth(Browser browser)
      throws IOException {
    Replay<?> replay = Replay.of(Meadow.open(3)).with("bfs").with("bae").with("nbs");
    Viewer viewer = Viewer.open(browser, folder, replay.record());

    assertThat(viewer.atSteps(EXPLANATIONS, List.of(1)).get(0))
        .contains("key = f + d = 4 + 0 = 4, where d is", "max(f, f′, g + g′) = max(4, 0, 0) = 4");
    assertThat(browser.texts(".panel:first-child :is(.values dt, th.number)"))
        .containsExactly("depth", "depth");
  }

  @Test
  void aStateWhoseSuccessorsAreForgottenIsPutBackWithTheirValue(Browser browser)
      throws IOException {
    Replay<Town> replay =
        Replay.of(Towns.withADetour()).with("forgetful", search -> search.using(new Forgetful()));

    assertThat(Viewer.open(browser, folder, replay.record()).explanations(2))
        .containsExactly(
            "Took A: lowest key, 3, with f = g + h = 3 + 0 = 3. Added G; dropped G from the"
                + " frontier; put back A, with the key 6.");
  }

  /** Tells of the first three steps of recursive best-first search, and gives up. */
  private record Forgetful() implements KitStrategy {
    @Override
    public String name() {
      return "forgetful";
    }

    @Override
    public Promise promise() {
      return Promise.ANY_PATH;
    }

    @Override
    @SuppressWarnings("unchecked") // It is run on the roads alone.
    public <S extends State> Algorithm begin(Run<S> run, Options options) {
      SearchListener<Town> listener = (SearchListener<Town>) run.listener().orElseThrow();
      Node<Town> s = new Node<>(new Town("S"), 0, 0, 0, false);
      Node<Town> a = new Node<>(new Town("A"), 3, 0, 3, false);
      Node<Town> b = new Node<>(new Town("B"), 0.5, 4, 4.5, false);
      Node<Town> g = new Node<>(new Town("G"), 6, 0, 6, false);
      listener.reached(s, null);
      listener.expanded(s);
      listener.reached(a, s.state());
      listener.reached(b, s.state());
      listener.expanded(a);
      listener.reached(g, a.state());
      listener.discarded(g);
      listener.reached(new Node<>(a.state(), 3, 0, 6, false), s.state());
      listener.expanded(b);
      return () -> Algorithm.Status.GAVE_UP;
    }
  }

  /** Keeps its own queue, in rising or falling order of the estimate, and visits every state. */
  private record Stranger(int sign) implements SearchStrategy {
    @Override
    public String name() {
      return "stranger";
    }

    @Override
    public Promise promise() {
      return Promise.ANY_PATH;
    }

    @Override
    public <S extends State> SearchResult<S> search(SearchContext<S> context) {
      List<S> waiting = new ArrayList<>(context.problem().starts());
      Set<S> seen = new HashSet<>(waiting);
      while (!waiting.isEmpty()) {
        waiting.sort(Comparator.comparingDouble(state -> sign * context.estimate(state)));
        context.expand(waiting.remove(0)).stream()
            .map(Successor::state)
            .filter(seen::add)
            .forEach(waiting::add);
      }
      return context.gaveUp();
    }
  }
}
