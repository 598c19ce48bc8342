package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.statespace.cli.Shell.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The questions as a user of the command line puts them. Core tests the answers by brute force. */
class QuestionCommandsTest {
  /** The cheapest way from a to e is the longest, and f cannot be reached. */
  private static final String ROADS =
      "from,to,cost\na,b,1\nb,c,1\nc,d,1\na,d,7\nb,d,4\nd,e,1\nf,a,1\n";

  private static final String YARD = "type octile\nheight 3\nwidth 4\nmap\n..@.\n..@.\n..@.\n";

  @TempDir Path folder;

  private Outcome run(String input, String line) {
    return Shell.in(folder).stdin(input).line(line);
  }

  private static List<JsonNode> json(Outcome outcome) throws IOException {
    return new ObjectMapper()
        .readerFor(JsonNode.class)
        .<JsonNode>readValues(outcome.out())
        .readAll();
  }

  @Test
  void distancesNeedNoGoal() throws IOException {
    Outcome csv = run(ROADS, "distances graph:from=a");

    assertThat(csv.lines()).containsExactly("state,cost", "a,0", "b,1", "c,2", "d,3", "e,4");
    assertThat(csv.err()).isEmpty();
    assertThat(run(ROADS, "distances graph:from=a --max-moves 1 --format text").lines())
        .containsExactly("0\ta", "1\tb", "7\td");
    assertThat(json(run(ROADS, "distances graph:from=a --max-cost 1 --format json")))
        .extracting(row -> row.get("state").asText() + row.get("cost"))
        .containsExactly("a0", "b1");
  }

  @Test
  void distancesCoverWhatASolutionWouldSkip() {
    assertThat(run("2 1\n3 0\n", "distances tiles").lines()).hasSize(1 + 12).contains("2 1 3 0,0");
    assertThat(run(YARD, "distances gridmap:moves=jump,from=0,0").lines())
        .hasSize(1 + 6)
        .contains("\"0,2\",2");
    assertThat(run("6#|#@$.-#|6#", "distances sokoban").lines())
        .endsWith("\"######|#@ .$#|######\",2");
  }

  @Test
  void namesStayTextAndSeveralInstancesAreNumbered() {
    String hostile =
        "digraph { \"=1+1\" [start=true] \"=1+1\" -> \"a,\u001b[2J\" -> -3; -3 [goal=true] }"
            + " digraph { x [start=true] y [goal=true] x -> y }";

    assertThat(run(hostile, "distances graph").lines())
        .containsExactly(
            "state,cost,instance",
            "'=1+1,0,1",
            "\"a,<U+001B>[2J\",1,1",
            "-3,2,1",
            "x,0,2",
            "y,1,2");
    assertThat(run(hostile, "solve graph --best 1").out())
        .contains("<U+001B>")
        .doesNotContain("\u001b");
  }

  @Test
  void aPartialListSaysSoInEveryFormat() throws IOException {
    String limited = "distances graph:from=a --max-expansions 1 --format ";
    Outcome csv = run(ROADS, limited + "csv");
    Outcome best =
        run("30", "solve counting --best 1e9 --timeout 200ms --plugin " + Fixtures.COUNTING);

    assertThat(csv.lines())
        .containsExactly(
            "state,cost", "a,0", "b,1", "(partial: the limit on expansions was reached),");
    assertThat(run(ROADS, limited + "text").out()).contains("(partial: ");
    assertThat(json(run(ROADS, limited + "json")).get(2).get("limit").asText())
        .isEqualTo("expansions");
    assertThat(best.lines()).endsWith("unknown");
    assertThat(List.of(csv.code(), best.code())).containsOnly(3);
  }

  @Test
  void theBestSolutionsComeCheapestFirstWithinTheBounds() throws IOException {
    String best = "solve graph:from=a,to=e --best 9";

    assertThat(json(run(ROADS, best + " --format json")))
        .extracting(
            each -> each.get("solution") + " " + each.get("cost") + " " + each.get("optimal"))
        .containsExactly("1 4 true", "2 6 false", "3 8 false");
    assertThat(run(ROADS, best + " --max-cost 7 --max-moves 3").lines())
        .containsExactly("6\ta -> b, b -> d, d -> e");
    assertThat(run(ROADS, best + " --max-cost 3").lines()).containsExactly("none within 3");
    assertThat(run(ROADS, best + " --format steps").out())
        .contains("Solution 3: cost 8 in 2 moves", "there are no more");
  }

  @Test
  void eachGoalIsNamedEvenBehindAnother() throws IOException {
    assertThat(json(run("#######\n#S.G.G#\n#######\n", "solve maze --each-goal --format json")))
        .extracting(goal -> goal.get("state").asText() + ": " + goal.get("cost"))
        .containsExactly("row 2, column 4: 2", "row 2, column 6: 4");
  }

  @Test
  void pathsAreCountedWhateverTheyEarnUnlessALimitOrACycleForbids() {
    String items = "3 10\n10 5\n40 4\n30 6\n";
    Outcome stopped = run(items, "solve knapsack --count-paths --max-expansions 2");

    assertThat(run(items, "solve knapsack --count-paths").lines()).containsExactly("6");
    assertThat(stopped.lines()).containsExactly("unknown");
    assertThat(stopped.code()).isEqualTo(3);
    assertThat(run("3\nS..\n.G.\n...\n", "solve maze --count-paths").err())
        .contains("infinitely many paths");
  }

  @Test
  void aStoppedSearchForRewardsTellsItsUpperBoundAndItsGap() throws IOException {
    String items = "3 10\n70 6\n50 5\n50 5\n";
    Outcome stopped = run(items, "solve knapsack --max-expansions 1 --format json");

    assertThat(stopped.err())
        .contains("reward 70", "no solution earns more than 100 (a gap of 30%)");
    assertThat(stopped.out())
        .contains("\"reward\":70", "\"upperBound\":100")
        .doesNotContain("cost");
  }

  @Test
  void theStatesOnABestPathAreCountedAndDrawn() throws IOException {
    String room = "3\nS..\n.G.\n...\n";

    assertThat(json(run(room, "solve maze --on-best-path --format json")).get(0).get("onBestPaths"))
        .hasToString("4");
    assertThat(run(room, "solve maze --on-best-path --count").lines()).containsExactly("2", "4");
    assertThat(run(room, "solve maze --on-best-path --format steps").out())
        .contains("S*.\n*G.\n...");
    assertThat(run(YARD, "solve gridmap:moves=jump,from=0,0,to=1,2 --on-best-path").lines())
        .containsExactly("4");
  }

  @Test
  void aLimitOnMovesIsApartFromCost() throws IOException {
    String solve = "solve graph:from=a,to=e --max-moves ";

    assertThat(
            Stream.of("4", "3", "2", "1", "2 --max-cost 7")
                .map(rest -> run(ROADS, solve + rest).out().strip()))
        .containsExactly("4", "6", "8", "none within 1 move", "none within 2 moves and cost 7");
    assertThat(json(run(ROADS, solve + "1 --format json")).get(0).get("outcome").asText())
        .isEqualTo("none-within-bound");
  }

  @Test
  void theClosestStateIsFoundDespiteAProofThatThereIsNoSolution() throws IOException {
    JsonNode blocked =
        json(run(YARD, "solve gridmap:from=0,0,to=2,2 --closest --format json")).get(0);
    Outcome stopped = run(YARD, "solve gridmap:from=0,0,to=3,0 --closest --max-expansions 1");

    assertThat(blocked.get("outcome").asText()).isEqualTo("unsolvable");
    assertThat(blocked.get("closest").get("state").asText()).isEqualTo("1,2");
    assertThat(blocked.get("closest").get("estimate")).hasToString("1");
    assertThat(blocked.get("closest").get("actions")).hasSize(2);
    assertThat(stopped.lines())
        .containsExactly("unknown\tclosest so far: 1,0\testimate 2, cost 1 in 1 move\tE");
    assertThat(stopped.code()).isEqualTo(3);
  }

  @Test
  void whatHasNoMeaningIsRefusedByName() {
    Map.of(
            "--best 2 --each-goal", "--best and --each-goal ask different questions",
            "--closest --count", "--count and --closest ask different questions",
            "--closest", "closest needs a heuristic",
            "--best 0", "--best: expected",
            "--max-moves 1.5", "--max-moves: expected",
            "--best 2 --strategy greedy", "--strategy greedy does not promise",
            "--on-best-path --max-moves 3", "only where every move costs 1")
        .forEach(
            (flags, message) -> {
              Outcome refused = run(ROADS, "solve graph:from=a,to=e " + flags);
              assertThat(refused.err()).contains(message);
              assertThat(refused.code()).isEqualTo(2);
            });
  }
}
