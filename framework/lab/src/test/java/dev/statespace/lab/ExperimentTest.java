package dev.statespace.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.config.Plugins;
import dev.statespace.config.SearchOptions;
import dev.statespace.lab.internal.plan.Group;
import dev.statespace.lab.internal.plan.Pairing;
import dev.statespace.lab.internal.plan.PlannedInstance;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentTest {
  @TempDir Path folder;

  @Test
  void aFileNamesInputsBesideItAndGeneratedInstances() throws IOException {
    Files.writeString(folder.resolve("town"), "4\n5");
    Group group =
        plan(
            read(
                """
                version = 1
                strategy = ["bfs", "astar", "astar"]
                [[puzzle]]
                name = "road"
                input = "town"
                heuristic = ["miles", "none"]
                generate = { size = [10, 20], count = 2, seed = 7 }
                """));

    assertThat(group.cases())
        .extracting(PlannedInstance::name)
        .containsExactly(
            folder.resolve("town") + " #1",
            folder.resolve("town") + " #2",
            "size 10 seed 7 #1",
            "size 10 seed 7 #2",
            "size 20 seed 7 #1",
            "size 20 seed 7 #2");
    assertThat(group.pairings())
        .extracting(Pairing::name)
        .containsExactly("bfs", "astar + miles", "astar + none");
  }

  @Test
  void aFlagBeatsAPuzzlesTableWhichBeatsTheTopOfTheFile() throws IOException {
    Experiment file =
        read(
            """
            timeout = "1s"
            repeats = 7
            threads = 2
            [[puzzle]]
            name = "road"
            strategy = "bfs"
            timeout = "2s"
            repeats = 9
            """);

    Group group = plan(file.overriddenBy(Experiment.of(Choices.of("astar").with("timeout", "3s"))));

    assertThat(group.settings().timeout()).hasSeconds(3);
    assertThat(group.settings().repeats()).isEqualTo(9);
    assertThat(group.settings().threads()).isEqualTo(2);
    assertThat(group.pairings()).extracting(Pairing::name).containsExactly("astar");
  }

  @Test
  void aPuzzleWithNoInputUsesItsExamplesAndOneThread() throws IOException {
    Group group = plan(read("[[puzzle]]\nname = 'road'"));

    assertThat(group.cases()).extracting(PlannedInstance::name).containsExactly("lane", "avenue");
    assertThat(group.pairings())
        .extracting(Pairing::name)
        .contains("bfs", "astar", "idastar")
        .doesNotContain("auto");
    assertThat(group.settings().threads()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1..3 | 1 2 3",
        "1..1.3:0.1 | 1 1.1 1.2 1.3",
        "5,1.5 | 5 1.5",
        "1..2:0.75,9 | 1 1.75 9"
      })
  void aSweepIsARowForEachValue(String sweep, String weights) throws IOException {
    Group group = plan(read("strategy = 'wastar:weight=" + sweep + "'\n[[puzzle]]\nname = 'road'"));

    assertThat(group.pairings())
        .extracting(pairing -> pairing.strategy().replace("wastar:weight=", ""))
        .containsExactly(weights.split(" "));
  }

  @Test
  void rangesAndASeededSampleChooseInstances() throws IOException {
    Experiment file =
        read("instances = ['3..12', 20]\n[[puzzle]]\nname = 'road'\ngenerate.count = 30");
    Choices four = Choices.of().with("sample", "4");
    List<Integer> sample = chosen(file, four);

    assertThat(chosen(file, Choices.of())).containsExactly(3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 20);
    assertThat(sample).hasSize(4).isSorted().isSubsetOf(chosen(file, four.with("sample", "6")));
    assertThat(chosen(file, four)).isEqualTo(sample).isSubsetOf(chosen(file, Choices.of()));
    assertThat(chosen(file, four.with("seed", "2"))).isNotEqualTo(sample);
    assertThatThrownBy(() -> chosen(file, four.with("instances", "31..40")))
        .hasMessageContaining("road has only 30");
  }

  @Test
  void aBrokenInputIsFoundBeforeAnythingRuns() {
    Comparison comparison = Comparison.of(Roads.on(Input.of("roads", "4\nfive"), Choices.of()));

    assertThatThrownBy(comparison.keptIn(folder)::run)
        .hasMessageStartingWith("roads:2:1: expected");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ;# all lost                                   | :1:1: expected an experiment
          version = 2                                   | :1:1: expected version 1
          repeat = 3                                    | :1:1: unknown key 'repeat'; did you mean 'repeats'
          strategy = 'wastar:weight=3..1'               | :1:1: strategy: wastar: expected a rising range
          strategy = 'wastar:weight=1..2:0'             | :1:1: strategy: wastar: expected a rising range
          strategy = 'wastar:weight=1..999999999999'    | :1:1: strategy: wastar: a sweep has at most 1000
          strategy = 'wastar:weight=2,x'                | weight must be a number
          instances = '0..3'                            | :1:1: instances: expected numbers from 1
          repeats = 0                                   | :1:1: repeats: expected a whole number from 1
          heap = '1k'                                   | :1:1: heap: expected a size from 16m up
          repeats = 1;strategy = ['bfs', 'astr']        | :2:1: strategy: unknown strategy 'astr'; did you mean
          repeats = 1;plugin = 'Nowhere.java'           | :2:1: plugin:
          repeats = 1;plugin = 'experiment.toml'        | :2:1: plugin:
          [[puzzle]];name = 'raod'                      | :2:1: name: unknown puzzle 'raod'; did you mean 'road'
          [[puzzle]];input = 'town'                     | :1:1: a [[puzzle]] needs a name
          [[puzzle]];name = 'road';input = 'nowhere'    | nowhere: no such file
          [[puzzle]];name = 'road';heuristic = 'mile'   | :3:1: heuristic: unknown heuristic 'mile'; did you mean
          [[puzzle]];name = 'road';generate.size = -1   | :3:1: size: expected a whole number from 0
          """)
  void aSlipInAFileIsReportedWithItsPlace(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace(';', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private static List<Integer> chosen(Experiment file, Choices flags) {
    return plan(file.overriddenBy(Experiment.of(flags))).cases().stream()
        .map(each -> each.index() + 1)
        .toList();
  }

  private Experiment read(String toml) throws IOException {
    Path file = Files.writeString(folder.resolve("experiment.toml"), toml);
    return Experiment.read(Input.of(file), List.of(Roads.plugin()));
  }

  private static Group plan(Experiment experiment) {
    Planner planner = new Planner(Plugins.load(experiment.plugins()).catalog(), notice -> {});
    return planner.plan(experiment, name -> SearchOptions.none()).get(0);
  }
}
