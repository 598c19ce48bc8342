package dev.statespace.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridFormatTest {
  private static final GridFormat WALLS = GridFormat.of(".#").withOneEach("SG").withBorder('#');
  private static final GridFormat DIGITS = GridFormat.of("123456789").withRequiredHeader();

  /** A slash stands for a line break. */
  private static Grid read(GridFormat format, String text) {
    Input input = Input.of("in", text.replace('/', '\n')).ignoreCase();
    Grid grid = format.read(input);
    input.expectEnd();
    return grid;
  }

  @Test
  void laysTheRowsInsideABorder() {
    Grid grid = read(WALLS, "2 3/S.#/..G");

    assertThat(new String(grid.cells(), UTF_8)).isEqualTo("#####" + "#S.##" + "#..G#" + "#####");
    assertThat(grid.cellOf('S')).isEqualTo(grid.cell(0, 0)).isEqualTo(6);
    assertThat(grid.row(grid.cellOf('G'))).isEqualTo(1);
    assertThat(grid.column(grid.cellOf('G'))).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3/S.#/#../##G/",
        "3 3/S.#/#../##G",
        "S.#/#../##G",
        "3 S.# #.. ##G",
        "//3 \r/s.#\t\r/#.. \r//##g\r///",
        "  S.#/  #../  ##G",
        "My maze//3/S.#/#../##G",
        "Round 12 2024-05-01/3/S.#/#../##G",
        "2 small rooms/3/S.#/#../##G",
        "# a small maze/S.#/#../##G"
      })
  void readsTheSameGridHoweverItIsTyped(String text) {
    assertThat(read(WALLS, text)).hasToString("S.#\n#..\n##G\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          2/S./..          | 2:1: expected one 'G' in the grid that starts here, found none
          2/SG/.S          | 3:2: expected one 'S', found a second; the first is on line 2
          3/S../../..G     | 3:3: expected a row of 3 cells, found a row of 2
          2/S../.G         | 2:3: expected a row of 2 cells, found a row of 3
          2/S./G           | 3:2: expected a row of 2 cells, found a row of 1
          2/Sé/.G          | 2:2: expected '.', '#', 'S' or 'G', found 'é'
          3/S../..G        | 3:4: expected row 3 of 3, found the end of the input
          2/S./.G/..       | 4:1: expected the end of the input, found '..'
          .x../S..G        | 1:2: expected '.', '#', 'S' or 'G', found 'x'
          xxx./S..G        | 1:1: expected a row of '.', '#', 'S' or 'G', found 'xxx.'
          .x/2/S./.G       | 1:2: expected '.', '#', 'S' or 'G', found 'x'
          S . G            | 1:3: expected the end of the row, which holds no blanks, found '.'
          10001/S          | 1:1: expected a grid of 1 to 100,000,000 cells, found 10001 x 10001
          10000/S          | 2:2: expected a row of 10000 cells, found a row of 1
          /                | 2:1: expected a grid, found the end of the input
          """)
  void namesThePlaceAndCauseOfAFault(String text, String message) {
    assertThatThrownBy(() -> read(WALLS, text))
        .isInstanceOf(InputException.class)
        .hasMessage("in:" + message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x", "/", "\"", "é", "\u00AE"})
  void findsAStrayAnywhereInALongRow(String stray) {
    for (int at = 0; at < 1100; at += at < 20 ? 1 : 251) {
      String row = new StringBuilder(".#".repeat(550)).replace(at, at + 1, stray).toString();
      Input input = Input.of("in", ("1 1100\n" + row).getBytes(UTF_8));

      assertThatThrownBy(() -> GridFormat.of(".#").read(input))
          .hasMessage("in:2:" + (at + 1) + ": expected '.' or '#', found '" + stray + "'");
    }
  }

  @Test
  void tellsRowsOfDigitsFromTheirHeader() {
    assertThat(read(DIGITS, "1-9 Grid/2 3 123 456")).hasToString("123\n456\n");
  }

  @Test
  void readsSeveralGridsThatEachHaveAHeader() {
    assertThat(WALLS.readAll(Input.of("in", "1 2\nSG\n\nAnother\n1 3\nG.S")))
        .map(Grid::toString)
        .containsExactly("SG\n", "G.S\n");
    assertThatThrownBy(() -> DIGITS.readAll(Input.of("in", "1 2\n12\n34")))
        .hasMessage("in:3:1: expected the end of the input, found '34'");
  }

  @Test
  void lowerCaseIsAFaultUnlessThePuzzleOptsIn() {
    assertThatThrownBy(() -> WALLS.read(Input.of("in", "1 3\ns.G")))
        .hasMessageEndingWith("found 's'");
  }

  @Test
  void anyDamageGivesAGridOrAnErrorWithAPlace() {
    Random random = new Random(1);
    byte[] likely = "SG.#\n\r 0129-".getBytes(UTF_8);
    int refused = 0;
    for (int trial = 0; trial < 20_000; trial++) {
      byte[] bytes =
          (trial % 2 == 0 ? "Title\n3\nS.#\n#..\n##G" : "S.#\n#..\n##G\n").getBytes(UTF_8);
      for (int hits = 1 + random.nextInt(4); hits > 0; hits--) {
        bytes[random.nextInt(bytes.length)] =
            random.nextBoolean() ? likely[random.nextInt(likely.length)] : (byte) random.nextInt();
      }
      try {
        assertThat(WALLS.read(Input.of("in", bytes)).toString()).containsOnlyOnce("S");
      } catch (InputException e) {
        assertThat(e.line()).isPositive();
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 19_999);
  }
}
