package dev.statespace.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.config.Plugins;
import dev.statespace.config.SearchOptions;
import dev.statespace.lab.internal.plan.CellKeys;
import dev.statespace.lab.internal.plan.Conditions;
import dev.statespace.lab.internal.plan.Group;
import dev.statespace.lab.internal.plan.Machine;
import dev.statespace.lab.internal.store.ResultLog;
import dev.statespace.text.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ResumeTest {
  @TempDir Path folder;

  /** The process that a test kills. */
  static final class Parent {
    public static void main(String[] args) throws InterruptedException {
      Choices patient = Roads.briefly("astar").with("timeout", "1h");
      Comparison.of(Roads.on(Input.of(Path.of(args[0])), patient)).keptIn(Path.of(args[1])).run();
    }
  }

  @Test
  void aKilledComparisonLeavesItsFinishedCellsAndNoWorker() throws Exception {
    Path pid = folder.resolve("pid");
    Path roads = Files.writeString(folder.resolve("roads"), "4\n5 hangs " + pid);
    Process parent = inAnotherJvm(roads);
    try {
      while (pid.toFile().length() == 0) {
        assertThat(parent.isAlive()).isTrue();
        Thread.sleep(20);
      }
      ProcessHandle worker =
          ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())).orElseThrow();
      assertThatThrownBy(() -> run(roads, Roads.briefly("astar")))
          .hasMessageContaining("another comparison is writing there");

      parent.destroyForcibly();

      // An orphan that nobody reaps still counts as alive, but no longer has a command.
      while (worker.info().command().isPresent()) {
        Thread.sleep(20);
      }
      assertThat(Files.readAllLines(log())).singleElement().asString().contains("\"cost\":4,");
    } finally {
      parent.destroyForcibly();
    }
  }

  @Test
  void neitherARefusedComparisonNorAReaderTakesTheLockFromTheFirst() throws Exception {
    Path roads = Files.writeString(folder.resolve("roads"), "4");
    try (ResultLog first = ResultLog.open(folder, notice -> {})) {
      assertThatThrownBy(() -> run(roads, Roads.briefly("astar")))
          .hasMessageContaining("another comparison is writing there");
      assertThat(log()).isEmptyFile().content().isEmpty();
      assertThat(first.find("")).isEmpty();

      Process other = inAnotherJvm(roads);

      assertThat(other.errorReader().lines()).anyMatch(line -> line.contains("is writing there"));
    }
  }

  private Process inAnotherJvm(Path roads) throws IOException {
    return new ProcessBuilder(
            ProcessHandle.current().info().command().orElseThrow(),
            "-cp",
            System.getProperty("java.class.path"),
            Parent.class.getName(),
            roads.toString(),
            folder.toString())
        .start();
  }

  @Test
  void aRunCutInMidLineMeasuresOnlyWhatIsMissing() throws Exception {
    Path roads = Files.writeString(folder.resolve("roads"), "4\n5\n6");
    run(roads, Roads.briefly("astar"));
    List<String> lines = Files.readAllLines(log());
    Files.writeString(log(), lines.get(0) + "\n" + lines.get(1).substring(0, 40));

    List<Boolean> resumed = new ArrayList<>();
    Report report = run(roads, Roads.briefly("astar"), resumed);

    assertThat(resumed).containsExactly(true, false, false);
    assertThat(Files.readAllLines(log()))
        .startsWith(lines.get(0))
        .isEqualTo(report.results().stream().map(Result::json).toList());
    assertThat(folder.toFile().list()).contains("results.csv", "report.md", "report.html");
  }

  @Test
  void resultsForAnOlderInputAreKeptAndServeWhenItComesBack() throws Exception {
    Path roads = Files.writeString(folder.resolve("roads"), "4");
    run(roads, Roads.briefly("astar"));
    Report changed = run(Files.writeString(roads, "5"), Roads.briefly("astar"));
    List<Boolean> resumed = new ArrayList<>();

    Report restored = run(Files.writeString(roads, "4"), Roads.briefly("astar"), resumed);

    assertThat(changed.results().get(0).cost()).hasValue(5);
    assertThat(restored.results().get(0).cost()).hasValue(4);
    assertThat(resumed).containsExactly(true);
    assertThat(Files.readAllLines(log())).hasSize(2);
  }

  @Test
  void aKeyFollowsTheFilesThatAnInputRefersTo() throws IOException {
    Path roads = Files.writeString(folder.resolve("roads"), "see map");
    Files.writeString(folder.resolve("map"), "4");
    String before = key(Roads.on(Input.of(roads), Choices.of("astar")));

    Files.writeString(folder.resolve("map"), "5");

    assertThat(key(Roads.on(Input.of(roads), Choices.of("astar")))).isNotEqualTo(before);
  }

  @Test
  void aKeyFollowsThePluginAndEverySettingButNotTheInputsName() throws IOException {
    Input input = Input.of("roads", "4");
    Experiment plain = Roads.on(input, Choices.of("astar"));
    Path edited = folder.resolve("Road.java");
    Files.writeString(edited, Files.readString(Roads.plugin()).replace("3), 5)", "3), 2)"));

    List<String> keys = new ArrayList<>(List.of(key(plain)));
    keys.add(key(new Experiment(plain.subjects(), plain.choices(), List.of(edited))));
    keys.add(key(Roads.on(input, Choices.of("bfs"))));
    keys.add(key(Roads.on(input, Choices.of("astar").guidedBy("gloomy"))));
    for (String setting : Conditions.KEYS.subList(0, Conditions.KEYS.indexOf("instances"))) {
      keys.add(
          key(Roads.on(input, plain.choices().with(setting, setting.equals("heap") ? "1g" : "7"))));
    }

    assertThat(keys).doesNotHaveDuplicates();
    assertThat(key(Roads.on(Input.of("renamed", "4"), plain.choices()))).isEqualTo(keys.get(0));
  }

  private static String key(Experiment experiment) {
    Plugins plugins = Plugins.load(experiment.plugins());
    Group group =
        new Planner(plugins.catalog(), notice -> {})
            .plan(experiment, name -> SearchOptions.none())
            .get(0);
    return new CellKeys(plugins, Machine.describe(List.of()))
        .of(group, group.pairings().get(0), group.cases().get(0));
  }

  private Report run(Path roads, Choices choices) throws InterruptedException {
    return run(roads, choices, new ArrayList<>());
  }

  private Report run(Path roads, Choices choices, List<Boolean> resumed)
      throws InterruptedException {
    ComparisonListener listener =
        new ComparisonListener() {
          @Override
          public void finished(Result result, boolean wasResumed) {
            resumed.add(wasResumed);
          }
        };
    return Comparison.of(Roads.on(Input.of(roads), choices))
        .keptIn(folder)
        .watchedBy(listener)
        .run();
  }

  private Path log() {
    return folder.resolve("results.jsonl");
  }
}
