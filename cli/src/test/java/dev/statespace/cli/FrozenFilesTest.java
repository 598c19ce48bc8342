package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.lab.Experiment;
import dev.statespace.lab.Subject;
import dev.statespace.lab.Subject.Generated;
import dev.statespace.lab.internal.plan.Conditions;
import dev.statespace.text.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files and the keys are those of the release that made each version. Never redo them. */
class FrozenFilesTest {
  private static final Path FROZEN = Path.of("src/test/resources/version-1");

  @TempDir Path folder;

  @Test
  void anExperimentOfVersionOneOpensWhole() {
    Experiment experiment = Experiment.read(Input.of(FROZEN.resolve("experiment.toml")), List.of());
    Conditions settings = new Conditions(experiment.choices().settings());
    Subject maze = experiment.subjects().get(0);
    Subject tiles = experiment.subjects().get(1);

    assertThat(experiment.plugins()).containsExactly(FROZEN.resolve("../Counting.java"));
    assertThat(experiment.choices().strategies()).containsExactly("bfs", "wastar:weight=1.5");
    assertThat(settings.values())
        .hasToString(
            "{timeout=5, max-expansions=1000000, max-memory=67108864, max-cost=40.5, threads=2,"
                + " repeats=5, warmup=0.25, heap=134217728}");
    assertThat(maze.puzzle()).isEqualTo("maze:layout=scatter");
    assertThat(maze.generated())
        .containsExactly(
            new Generated(50, 5, 7, false),
            new Generated(100, 5, 7, false),
            new Generated(9, 1, 2, false),
            new Generated(9, 1, 3, false));
    assertThat(tiles.inputs()).map(Input::text).containsExactly("1 0 2 3 4 5 6 7 8\n");
    assertThat(tiles.choices().strategies()).containsExactly("idastar");
    assertThat(tiles.choices().heuristics()).containsExactly("manhattan", "linear-conflict");
    assertThat(new Conditions(tiles.choices().settings()).timeout())
        .isEqualTo(Duration.ofSeconds(30));
  }

  @Test
  void aWorkFolderOfVersionOneIsResumed() throws IOException {
    for (Path layer : filesIn(FROZEN.resolve("layers"))) {
      Files.copy(layer, folder.resolve(layer.getFileName()));
    }

    Shell.Outcome resumed =
        Shell.in(folder).line("explore tiles:rows=2,columns=3 --work-dir . --format json");

    // The 5-puzzle has 6! / 2 boards, and its hardest takes 21 moves.
    assertThat(resumed.code()).as(resumed.err()).isZero();
    assertThat(resumed.out()).contains("\"resumedLayers\":4,", "\"states\":360,", "\"radius\":21,");
  }

  @Test
  void aWorkFolderOfVersionTwoIsResumed() throws IOException {
    Path frozen = FROZEN.resolveSibling("version-2");
    Files.copy(frozen.resolve("Shuffle.java"), folder.resolve("Shuffle.java"));
    Path work = Files.createDirectory(folder.resolve("work"));
    for (Path layer : filesIn(frozen.resolve("layers"))) {
      Files.copy(layer, work.resolve(layer.getFileName()));
    }

    Shell.Outcome resumed =
        Shell.in(folder)
            .file("input", "abcd\n")
            .line("explore shuffle input --plugin Shuffle.java --work-dir work --format json");

    // The orders of four cards, by their inversions.
    assertThat(resumed.code()).as(resumed.err()).isZero();
    assertThat(resumed.out()).contains("\"resumedLayers\":3,", "\"layers\":[1,3,5,6,5,3,1]");
  }

  /**
   * A folder's key covers the packing of states, the order of moves, the drawing of the start and
   * the hash function. A change to any of them makes every stored folder another search's.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ef5fffcc81c26866 | maze                      | 3~S.#~#..~##G
          7a2b45c5b41283e7 | digit-grid                | 3 4 1S23 4567 89G1
          6fd7cb30ca57d9e5 | knights                   | 1~11111~01111~00011~00001~0*000
          b62800df97c230be | tiles                     | 1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24
          ba6346ea26e480d3 | gridmap:from=0,0,to=2,1   | type octile~height 2~width 3~map~...~@..
          ee8f964f4907caff | graph:from=a,to=c         | a,b,1~b,c,2
          ddcf714171c8ba4a | rush-hour                 | ooooooKooGIIKAAGBFDJEEBFDJHHLLoJCCCo
          a2ca9ec2440779a9 | sokoban                   | ######~#@ $.#~######
          506a74130d667867 | tally --plugin Tally.java | 5
          """)
  void aSearchKeepsTheKeyOfItsWorkFolder(String key, String puzzle, String lines)
      throws IOException {
    Files.copy(FROZEN.resolve("Tally.java"), folder.resolve("Tally.java"));

    Shell.Outcome outcome =
        Shell.in(folder)
            .file("input", lines.replace('~', '\n') + "\n")
            .line("explore " + puzzle + " input --work-dir work --max-depth 0");

    assertThat(outcome.code()).as(outcome.err()).isEqualTo(3);
    assertThat(filesIn(folder.resolve("work")))
        .map(file -> file.getFileName().toString())
        .contains("statespace-v1-" + key + ".layer-0000");
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
