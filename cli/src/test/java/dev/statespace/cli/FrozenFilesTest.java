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
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files and the keys are those of the release that made each version. Never redo them. */
class FrozenFilesTest {
  private static final Path FROZEN = Path.of("src/test/resources/version-1");
  private static final Path SHUFFLE = FROZEN.resolveSibling("version-2").resolve("Shuffle.java");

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

  @ParameterizedTest
  @ValueSource(strings = {"version-2", "version-3"})
  void aWorkFolderOfRichStatesIsResumed(String version) throws IOException {
    copyShuffle(version, UnaryOperator.identity());

    assertShuffleResumes(3);
  }

  @Test
  void anOldFolderWhoseMovesCameInAnotherOrderIsResumedAndThenKnown() throws IOException {
    copyShuffle("version-2", source -> source.replace("moves.add(", "moves.add(0, "));

    assertShuffleResumes(3);
    assertThat(exploreShuffle("abcd", "--max-depth 1").code()).isEqualTo(3);
    assertShuffleResumes(7);
    Files.copy(SHUFFLE, folder.resolve("Shuffle.java"), StandardCopyOption.REPLACE_EXISTING);
    assertThat(exploreShuffle("abcd").err()).contains("another search");
  }

  @Test
  void anOldFolderWhoseLayersAreAnotherSearchsIsRefusedAndKept() throws IOException {
    // Only the last stored layer differs.
    copyShuffle(
        "version-2",
        source ->
            source.replace("moves.add(", "if (!new String(next).equals(\"badc\")) moves.add("));

    assertThat(exploreShuffle("abce").err()).contains("another search");
    assertThat(exploreShuffle("abcd", "--max-depth 1").err()).contains("another search");
    Files.copy(SHUFFLE, folder.resolve("Shuffle.java"), StandardCopyOption.REPLACE_EXISTING);
    assertShuffleResumes(3);
  }

  private void copyShuffle(String version, UnaryOperator<String> edit) throws IOException {
    Files.writeString(folder.resolve("Shuffle.java"), edit.apply(Files.readString(SHUFFLE)));
    Path work = Files.createDirectory(folder.resolve("work"));
    for (Path layer : filesIn(FROZEN.resolveSibling(version).resolve("layers"))) {
      Files.copy(layer, work.resolve(layer.getFileName()));
    }
  }

  private Shell.Outcome exploreShuffle(String cards, String... options) {
    return Shell.in(folder)
        .file("input", cards + "\n")
        .line(
            "explore shuffle input --plugin Shuffle.java --work-dir work --format json"
                + Stream.of(options).map(option -> " " + option).collect(Collectors.joining()));
  }

  private void assertShuffleResumes(int layers) {
    Shell.Outcome resumed = exploreShuffle("abcd");

    // The orders of four cards, by their inversions.
    assertThat(resumed.code()).as(resumed.err()).isZero();
    assertThat(resumed.out())
        .contains("\"resumedLayers\":" + layers + ",", "\"layers\":[1,3,5,6,5,3,1]");
  }

  /**
   * A folder's key covers the packing of states, the drawing of the start and the hash function,
   * and before version 3 the order of moves. A change to any of them loses every stored folder.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ef5fffcc81c26866 | 564e02cc3bc33f0b | maze                      | 3~S.#~#..~##G
          7a2b45c5b41283e7 | 27f7c7900fd9d8d8 | digit-grid                | 3 4 1S23 4567 89G1
          6fd7cb30ca57d9e5 | 82bbd3e0bd5aff21 | knights                   | 1~11111~01111~00011~00001~0*000
          b62800df97c230be | 62d4fe37c7734d2e | tiles:goal=blank-first    | 1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24
          ba6346ea26e480d3 | ffc9c5690df6aa11 | gridmap:from=0,0,to=2,1   | type octile~height 2~width 3~map~...~@..
          8426605ce9f1745c | feffc7620926fd7a | graph:from=a,to=c         | from,to,km~a,b,1~b,c,2
          ee8f964f4907caff | f29e3a8f6eb6b861 | graph:from=a,to=c,edges=directed | a,b,1~b,c,2
          ddcf714171c8ba4a | f79b58ee81d08dc8 | rush-hour                 | ooooooKooGIIKAAGBFDJEEBFDJHHLLoJCCCo
          506a74130d667867 | 8eea5f28281331ef | tally --plugin Tally.java | 5
          """)
  void aSearchKeepsTheKeyOfItsWorkFolder(String oldKey, String key, String puzzle, String lines)
      throws IOException {
    Files.copy(FROZEN.resolve("Tally.java"), folder.resolve("Tally.java"));
    Path work = Files.createDirectory(folder.resolve("work"));
    Files.createFile(work.resolve("statespace-v1-" + oldKey + ".lock"));

    Shell.Outcome outcome =
        Shell.in(folder)
            .file("input", lines.replace('~', '\n') + "\n")
            .line("explore " + puzzle + " input --work-dir work --max-depth 0");

    assertThat(outcome.code()).as(outcome.err()).isEqualTo(3);
    assertThat(filesIn(work))
        .map(file -> file.getFileName().toString())
        .contains("statespace-v1-" + oldKey + ".layer-0000", "statespace-v3-" + key + ".owner");
  }

  @Test
  void aFolderOfSokobansPrunedSpaceIsLeftAsItIs() throws IOException {
    Path work = Files.createDirectory(folder.resolve("work"));
    Path old = Files.createFile(work.resolve("statespace-v1-a2ca9ec2440779a9.lock"));

    Shell.Outcome outcome =
        Shell.in(folder)
            .file("input", "######\n#@ $.#\n######\n")
            .line("explore sokoban input --work-dir work");

    assertThat(outcome.code()).isEqualTo(2);
    assertThat(outcome.err()).contains("fewer moves", "left as it is");
    assertThat(filesIn(work)).containsExactly(old);
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
