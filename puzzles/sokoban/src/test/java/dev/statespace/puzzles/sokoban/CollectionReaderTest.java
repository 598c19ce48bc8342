package dev.statespace.puzzles.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.UsageException;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CollectionReaderTest {
  private static final String LEVEL = " #####\n##@$.#\n#  *##\n#####\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        LEVEL,
        "\uFEFF #####  \r\n##@$.#\r\n#  *##\r\n#####",
        "-#####\n##pb.#\n#__B##\n#####-\n",
        "\n<?xml version='1.0'?><SokobanLevels xsi:schemaLocation='a.xsd'><Description>\n####\n"
            + "</Description><Level><L> #####</L><L>##&#64;$.#</L>\n<L>#  *##</L><L>#####</L></Level>"
            + "</SokobanLevels>",
        "-5#|2#@$.#|#2-*2#|5#",
        "-2(2#)#|2#@$.#|\n#2-*2#|5#|",
        "\t #####\n\t##@$.# ; here\n\t#  *##\n\t#####",
        "##########\n\n# a note\n#12\nLevel #3\n" + LEVEL + "Author: unknown\n\n**********",
        LEVEL + "Comment:\n####\n#@ #\nComment-End:\nSolution\nR\n"
      })
  void everySpellingGivesTheSameLevel(String text) {
    List<Instance> levels = read(text, "");

    assertThat(levels).hasSize(1);
    Warehouse warehouse = (Warehouse) levels.get(0).problem();
    assertThat(warehouse.asInput(warehouse.start())).contains(LEVEL);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "; A set\n; of two\n; levels\n\n; One\n\n%s\n; Two\n\n%s",
        "'One'\n%s\"Two\"\n%s",
        "%s; One\n\n%s; Two",
        "1\n%sTitle: One\nAuthor: Nobody\n\n2\n%sTitle: Two",
        "Title: One\n%s\nTitle: Two\n%s"
      })
  void titlesAreFoundAboveOrBelowTheirLevels(String layout) {
    assertThat(read(layout.formatted(LEVEL, LEVEL), ""))
        .extracting(Instance::title)
        .containsExactly("One", "Two");
  }

  @Test
  void anSlcLevelIsNamedByItsIdAndItsFaultsHaveTheirPlaces() {
    String slc =
        "<SokobanLevels>\n<Level Id='Yard'><L>#####</L>\n <L>#@$%s#</L><L>#####</L></Level>%s";
    assertThat(read(slc.formatted(".", "</SokobanLevels>"), ""))
        .extracting(Instance::title)
        .containsExactly("Yard");
    assertThatThrownBy(() -> read(slc.formatted("?", "</SokobanLevels>"), ""))
        .hasMessageStartingWith("levels:3:8: expected a square");
    assertThatThrownBy(() -> read(slc.formatted(".", ""), ""))
        .hasMessageContaining("not valid XML");
    String entity = "<!DOCTYPE SokobanLevels [<!ENTITY goal '.'>]>";
    assertThatThrownBy(() -> read(entity + slc.formatted("&goal;", "</SokobanLevels>"), ""))
        .isInstanceOf(InputException.class);
  }

  @Test
  void aLevelThatIsTooLargeIsRefusedAndTheOthersCanBePicked() {
    String text = LEVEL + "\n120#|#@$.115-#|120#\n\n" + LEVEL;

    assertThatThrownBy(() -> read(text, "")).hasMessageContainingAll("levels:6:", "100 x 100");
    assertThat(read(text, "level=3")).hasSize(1);
  }

  @Test
  void aTitleMayLookALittleLikeARow() {
    assertThat(read("Bob #1\n" + LEVEL + "No. #2b\n" + LEVEL, ""))
        .extracting(Instance::title)
        .containsExactly("Bob #1", "No. #2b");
  }

  @Test
  void anotherLegendNeedsItsOptions() {
    String text = "Yard\nXXXXXX\nX@* .X\nXXXXXX\n";
    Warehouse warehouse = (Warehouse) read(text, "wall=X,box=*").get(0).problem();

    assertThat(warehouse.asInput(warehouse.start())).contains("######\n#@$ .#\n######\n");
    assertThatThrownBy(() -> read(text, "")).hasMessageEndingWith("add wall=X, and box=*");
    assertThatThrownBy(() -> read("WWWWW\nWPBGW\nWWWWW\n\n" + LEVEL, ""))
        .hasMessageContaining("between walls");
    assertThat(read("11111\n12341\n11111", "wall=1,player=2,box=3,goal=4")).hasSize(1);
    assertThatThrownBy(() -> read(LEVEL + "\nXXXXX\nX@$.X\nXXXXX", ""))
        .hasMessageStartingWith("levels:6:1:");
  }

  @Test
  void anOptionPicksOneLevel() {
    String text = "One\n" + LEVEL + "Two\n" + LEVEL;

    assertThat(read(text, "level=2")).extracting(Instance::title).containsExactly("Two");
    assertThatThrownBy(() -> read(text, "level=3"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("its last is 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      value = {
        "#####/#@$?#/#####!2:4: expected a square",
        "#####/#@$.#/## ##!3:3: expected walls all around the player",
        "#####/#@$./#####!2:4: expected walls all around the player",
        "#####/# $.#/#####!1:1: expected a player",
        "#####/#@$+#/#####!2:4: expected one player",
        "#####/#@$$#/#####!as many boxes as goals in the level that starts here, found 2 and 0",
        "#####/#@\t.#/#####!2:3: expected a square",
        "5#|#@$.#|5(#!1:13: expected ')'",
        "5#|#@$.#|0#!1:10: expected a run length of 1 or more",
        "5#|#@$.#|99999999999#!1:10: expected a level of at most 100 x 100",
        "99(99(99(99(#))))@!expected a level of at most 100 x 100",
        "5#|#@$.#|5#//  ####!3:1: expected a player",
        "######/#PB G#/######!add box=B, and player=P, and goal=G",
        "no level!1:1: expected a level"
      })
  void aBrokenLevelIsAnErrorWithItsPlace(String text, String message) {
    assertThatThrownBy(() -> read(text.replace('/', '\n'), ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private static List<Instance> read(String text, String options) {
    SokobanPuzzle puzzle = new SokobanPuzzle();
    return puzzle.read(Input.of("levels", text), Options.parse(puzzle, options));
  }
}
