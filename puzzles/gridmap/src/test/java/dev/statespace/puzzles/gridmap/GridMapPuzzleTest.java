package dev.statespace.puzzles.gridmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.UsageException;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridMapPuzzleTest {
  private static final String MAP = Maps.text("...", ".@.");
  private static final String SCENARIO = "version 1\n0\tmaps/my town.map\t3\t2\t0\t1\t2\t1\t4\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"maps/my town.map", "my town.map"})
  void findsTheMapAtItsStatedPathOrBesideTheScenario(String place) throws IOException {
    write(place, MAP);
    assertThat(Maps.answers(readScenario(SCENARIO, ""))).containsExactly("4");
    assertThat(Maps.answers(readScenario(SCENARIO.replace('/', '\\'), ""))).containsExactly("4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0 my town.map 3 2 0 1 2 1 4.00",
        "0 my town.map 0 1 2 1 4.00",
        "My town\n0\tmy town.map\t0\t1\t2\t1\t4"
      })
  void readsAScenarioWithNoVersion(String scenario) throws IOException {
    write("my town.map", MAP);

    List<Instance> queries = readScenario(scenario, "");

    assertThat(Maps.answers(queries)).containsExactly("4");
    assertThat(queries.get(0).statedCost()).hasValue(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"moves=four", "costs=S:2"})
  void theStatedLengthsDoNotHoldUnderOtherRules(String options) {
    assertThat(Maps.read(MAP + SCENARIO, options).get(0).statedCost()).isEmpty();
  }

  @Test
  void theMapOptionBeatsTheStatedPath() throws IOException {
    write("my town.map", MAP);
    Path other = write("other.map", Maps.text("...", "..."));
    assertThat(Maps.answers(readScenario(SCENARIO, "map=" + other))).containsExactly("2");
  }

  @Test
  void saysWhereItLookedForAMissingMap() {
    assertThatThrownBy(() -> readScenario(SCENARIO, ""))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("town.scen:2:3", "map=FILE", "maps/my");
  }

  @Test
  void theQueriesOnOneMapShareIt() throws IOException {
    write("my town.map", MAP);
    assertThat(readScenario(SCENARIO + "\n" + SCENARIO, "moves=jump"))
        .hasSize(2)
        .map(query -> ((GridPath) query.problem()).terrain)
        .satisfies(terrains -> assertThat(Set.copyOf(terrains)).hasSize(1));
  }

  @Test
  void keepsTheLengthsThatAScenarioStates() {
    String lines = "version 1.0\n0 m 3 2 0 1 2 1 4.00\n0 m 3 2 0 1 2 1 0\n0 m 3 2 0 0 1 1 -1\n";
    List<Instance> queries = Maps.read(MAP + lines, "");
    assertThat(queries)
        .extracting(Instance::statedCost)
        .containsExactly(
            OptionalDouble.of(4),
            OptionalDouble.empty(),
            OptionalDouble.of(Double.POSITIVE_INFINITY));
    assertThat(queries.get(0).tolerance()).isEqualTo(0.01);
    assertThat(queries.get(2).problem().whyUnsolvable()).contains("the goal, 1,1, is blocked");
  }

  @Test
  void takesTheEndsOnABareMapFromTheOptions() {
    assertThat(Maps.answers(Maps.read("My town\r\n" + MAP, "from=0,1,to=2,0")))
        .containsExactly("3");
    assertThat(Maps.answers(Maps.read(MAP + "0 0 1 0", "from=0,1,to=2,0"))).containsExactly("3");
    assertThatThrownBy(() -> Maps.read(MAP, "from=0,1")).hasMessageEndingWith("add to=2,1");
  }

  @Test
  void scalesTheMapToTheSizeThatAScenarioStates() {
    // Doubled, the wall covers 2,2 to 3,3, and the way round it has two diagonals.
    assertThat(Maps.answers(Maps.read(MAP + "version 1\n0 m 6 4 0 3 5 3 0", "")))
        .containsExactly("7.82843");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          from=0,1,to=3,0   | to must be X,Y from 0,0 to 2,1, but is '3,0'
          from=A,to=1,0     | from must be X,Y
          map=other.map     | map is for a scenario
          costs=S3          | as in costs=S:3,W:1.5,G:blocked, but has 'S3'
          costs=S:1,S:2     | each kind of cell once
          costs=S:-1        | but has 'S:-1'
          moves=jump,costs=S:2 | with costs=, use moves=step
          """)
  void refusesOptionsThatDoNotFitTheMap(String options, String message) {
    assertThatThrownBy(() -> Maps.read(MAP, options))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                      | 1:1: expected a scenario ('version 1') or a map
          type hex                                | 1:6: expected 'octile'
          type octile/height 99999                | 2:8: expected the map's height
          type octile/height 1/width 2/map/.x     | 5:2:
          MAP                                     | add from=0,0, and to=2,1
          MAP...                                  | 7:1: expected a query of four numbers
          MAP0 0 3 0                              | 7:5: expected the goal's x
          MAPversion 2                            | 7:9: expected version 1
          MAPversion 1                            | expected a line of the scenario
          MAPversion 1/0 m 3 2 0 0 1 0            | 8:1: expected 9 fields
          MAPversion 1/0 m 2 3 0 0 1 0 1          | 8:5: expected the map's width, which is 3
          MAPversion 1/0 m 3 2 0 0 1 0 far        | 8:17: expected the optimal length
          0 0 1 0/version 1                       | 1:1: expected a scenario
          MAP0 m 2 0 0 1 0 1                      | 7:1: expected 9 fields
          """)
  void namesThePlaceAndCauseOfAFault(String text, String message) {
    assertThatThrownBy(() -> Maps.read(text.replace('/', '\n').replace("MAP", MAP), ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void readsBackWhatItGenerates() {
    String text = new GridMapGenerator().generate(12, 3, 1, Options.parse(Maps.PUZZLE, ""));
    assertThat(Maps.read(text, ""))
        .map(query -> ((GridPath) query.problem()).to)
        .containsExactly(new Point(11, 11), new Point(11, 11), new Point(11, 11));
  }

  private List<Instance> readScenario(String text, String options) throws IOException {
    return Maps.read(Input.of(write("town.scen", text)), options);
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
