package dev.statespace.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.statespace.cli.internal.shell.Session;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.SearchOptions;
import dev.statespace.lab.Choices;
import dev.statespace.lab.Experiment;
import dev.statespace.lab.Plans;
import dev.statespace.lab.Subject;
import dev.statespace.lab.internal.plan.Conditions;
import dev.statespace.plugin.Catalog;
import dev.statespace.text.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes as a TOML file or as a flag's value are obeyed or refused. */
@Timeout(Trial.SECONDS)
class SettingsFuzz {
  private static final byte[] MAZE = "3\nS.#\n#..\n##G\n".getBytes(UTF_8);
  private static final int LARGEST_GENERATED = 6;

  @TempDir static Path scratch;

  static Stream<byte[]> configuration() {
    return Trial.seeds(
        """
        version = 1 # a comment
        timeout = "10s"
        max-memory = '2g'
        max-cost = 3.5
        plugin = ["A.java", "b\\u00e9.jar"]

        [puzzle.maze]
        strategy = "wastar:weight=1.5"
        heuristic = \"""manhattan\"""
        threads = 0x1
        format = "json"
        """,
        "puzzle = { maze.max-expansions = 1_000, river = { timeout = 1979-05-27T07:32:00Z } }");
  }

  /** The file is one that is found by default, so the plugins that it names are not opened. */
  @MethodSource
  @FuzzTest
  void configuration(byte[] input) throws IOException {
    Files.write(scratch.resolve("statespace.toml"), input);
    Terminal terminal = Trial.terminal(scratch, MAZE);
    SearchOptions flags = SearchOptions.none().with("threads", "1");
    Trial.endsOrRefuses(
        () -> Trial.solve(terminal, new Session(terminal, null, List.of()), "maze", flags, "-"));
  }

  static Stream<byte[]> experiment() throws IOException {
    // One folder down, so that ".." is in the scratch folder too.
    Files.write(Files.createDirectories(scratch.resolve("inner")).resolve("maze.txt"), MAZE);
    return Trial.seeds(
        """
        version = 1
        strategy = ["bfs", "wastar:weight=1.5"]
        timeout = "5s"
        repeats = 5
        plugin = []

        [[puzzle]]
        name = "maze:layout=scatter"
        input = "maze.txt"
        generate = { size = [3, 5], count = 2, seed = 1 }

        [[puzzle]]
        name = "tiles"
        heuristic = ["manhattan", "pdb:group=3"]
        generate = [{ size = 2 }]
        heap = "1g"
        """);
  }

  @MethodSource
  @FuzzTest
  void experiment(byte[] input) throws IOException {
    if (!Trial.hasPathSeparator(input)) {
      Path file = Files.write(scratch.resolve("inner/experiment.toml"), input);
      Trial.endsOrRefuses(() -> planIfSmall(Experiment.read(Input.of(file), List.of())));
    }
  }

  /** The lines are a puzzle, a strategy and a heuristic. */
  static Stream<byte[]> names() {
    return Trial.seeds(
        "maze:layout=scatter\nwastar:weight=1.5\nmanhattan",
        "tiles:rows=2,columns=2,goal=blank-last\nidastar:table=on\nlinear-conflict",
        "gridmap:from=1,2,to=3,4,moves=jump\nbeam:width=2\noctile",
        "graph:from=Harbour,to=Seal Bay,weight=minutes,decimal=point\nanytime\nnone",
        "sokoban:level=1,minimize=moves\ndfs\nmatching");
  }

  @MethodSource
  @FuzzTest
  void names(byte[] input) {
    String[] names = new String(input, UTF_8).split("\n", 3);
    // A pattern database would spend the time on building its tables.
    if (names.length == 3 && !names[2].contains("pdb") && !Trial.hasPathSeparator(input)) {
      SearchOptions options =
          Trial.SMALL_SEARCH.with("strategy", names[1]).with("heuristic", names[2]);
      Trial.endsOrRefuses(() -> Trial.solve(names[0], options, exampleOf(names[0])));
    }
  }

  static Stream<byte[]> quantity() {
    return Trial.seeds("500ms", "1.5 h", "64MiB", "1_000", "1e6");
  }

  @MethodSource
  @FuzzTest
  void quantity(byte[] input) {
    String text = new String(input, UTF_8);
    for (String key : List.of("timeout", "max-expansions", "max-memory", "max-cost")) {
      Trial.endsOrRefuses(() -> Trial.solve("maze", Trial.SMALL_SEARCH.with(key, text), MAZE));
    }
    for (String key : Conditions.KEYS) {
      Trial.endsOrRefuses(
          () ->
              assertThat(new Conditions(Choices.of().with(key, text).settings()).values().values())
                  .allMatch(value -> value.signum() >= 0));
    }
  }

  private static byte[] exampleOf(String puzzle) {
    return Catalog.installed().puzzle(puzzle).value().examples().get(0).text().getBytes(UTF_8);
  }

  /** Reads and generates the instances, unless the file rightly asks for much work. */
  private static void planIfSmall(Experiment experiment) {
    List<Subject> subjects = experiment.subjects();
    if (!subjects.isEmpty()
        && subjects.stream()
            .flatMap(subject -> subject.generated().stream())
            .allMatch(each -> Math.max(each.size(), each.count()) <= LARGEST_GENERATED)) {
      assertThat(Plans.of(experiment)).isNotEmpty();
    }
  }
}
