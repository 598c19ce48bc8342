package dev.statespace.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
  private static Input input(String text) {
    return Input.of("in", text);
  }

  private static List<String> texts(List<Line> lines) {
    return lines.stream().map(Line::text).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r", "\r\r\n"})
  void countsLinesAlikeWhateverEndsThem(String end) {
    Input input = input("a" + end + end + end + "b" + end + "c");

    assertThat(input.text()).isEqualTo("a\n\n\nb\nc");
    assertThat(input.lines()).extracting(Line::number).containsExactly(1, 4, 5);
  }

  @Test
  void readsUtf8WithNoOtherJar() {
    assertThat(Input.of("in", "\uFEFFCafé €".getBytes(UTF_8)).text()).isEqualTo("Café €");
    assertThatThrownBy(() -> Input.of("in", new byte[] {'a', (byte) 0xE9}))
        .hasMessageContaining("statespace-core");
  }

  @ParameterizedTest
  @ValueSource(strings = {"first pair: 2 1", "my count = 5", "the jugs hold 3, 5"})
  void aLabelledRowIsNoTitle(String row) {
    assertThat(
            input("Saved 2024-05-01 10:30 by Ann and Bob\n" + row + "\n7")
                .skipTitle()
                .nextLine("a row"))
        .hasToString(row);
  }

  @Test
  void keepsLeadingBlanksAndDropsTrailingOnes() {
    assertThat(texts(input("\n  a b \t\u00A0\n \n c\u001A").lines()))
        .containsExactly("  a b", " c");
  }

  @Test
  void readsALineAfterANumberWithoutAnEmptyOneBetween() {
    Input input = input("2  \n 1111\n");

    assertThat(input.nextInt("a count", 0, 9)).isEqualTo(2);
    assertThat(input.nextLine("a row").text()).isEqualTo(" 1111");
    assertThat(input.hasNext()).isFalse();
  }

  @Test
  void peekingAndCopyingLeaveTheCursorWhereItIs() {
    Input input = input("one two\nthree");

    assertThat(input.peekLine().orElseThrow().tokens()).hasSize(2);
    assertThat(input.peekToken().orElseThrow().text()).isEqualTo("one");
    assertThat(input.copy().lines()).hasSize(2);
    assertThat(input.nextToken("a word").text()).isEqualTo("one");
  }

  @Test
  void groupsLinesThatNoBlankLineSeparates() {
    assertThat(input("a\nb\n \n\nc\n").paragraphs().stream().map(InputTest::texts))
        .containsExactly(List.of("a", "b"), List.of("c"));
  }

  @Test
  void changesCaseOnlyWhenAskedTo() {
    assertThat(input("sg").nextToken("a word").text()).isEqualTo("sg");
    assertThat(input("sg").ignoreCase().nextToken("a word").text()).isEqualTo("SG");
  }

  @Test
  void skipsTitlesButNotADamagedRow() {
    assertThat(input("Level 12\n\n-----\n7\n").skipTitle().nextInt("n", 0, 9)).isEqualTo(7);
    assertThat(input("1 x 3\n4 5 6").skipTitle().nextLine("a row").number()).isEqualTo(1);
    assertThat(input("only\nwords").skipTitle().nextLine("a row").number()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x", "10", "-1", "1.5", "99999999999999999999"})
  void namesThePlaceOfABadNumber(String word) {
    Input input = input("\né " + word);
    input.nextToken("a name");

    assertThatThrownBy(() -> input.nextInt("a digit", 0, 9))
        .isInstanceOf(InputException.class)
        .hasMessage("in:2:3: expected a digit (a whole number from 0 to 9), found '" + word + "'");
  }

  @Test
  void readsDecimalNumbers() {
    Input input = input("08 -1.5 1e3");

    assertThat(input.nextLong("n", 0, 9)).isEqualTo(8);
    assertThat(input.nextDouble("x")).isEqualTo(-1.5);
    assertThat(input.nextDouble("x")).isEqualTo(1000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"NaN", "Infinity", "1e999", "1f", "0x10", "1,5"})
  void refusesWhatIsNotAFiniteDecimal(String word) {
    assertThatThrownBy(() -> input(word).nextDouble("a cost"))
        .hasMessage("in:1:1: expected a cost (a number), found '" + word + "'");
  }

  @Test
  void saysWhenTheInputEndsTooSoonOrTooLate() {
    assertThatThrownBy(() -> input("\n").nextLine("a row"))
        .hasMessage("in:2:1: expected a row, found the end of the input");
    assertThatThrownBy(() -> input(" more").expectEnd())
        .hasMessage("in:1:2: expected the end of the input, found 'more'");
  }

  @Test
  void placesAnErrorWithinTheRestOfALine() {
    Input input = input("12 ab\u001Bd");
    input.nextToken("a number");
    Line rest = input.nextLine("a row");

    assertThat(rest.errorAt(3, "a letter"))
        .hasMessage("in:1:6: expected a letter, found '<U+001B>'");
    assertThat(rest.errorAt(5, "more"))
        .hasMessage("in:1:8: expected more, found the end of the line");
  }

  @Test
  void readsAStreamThatDoesNotKnowItsSize() {
    String text = "0123456789\n".repeat(20_000);
    InputStream pipe =
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int available() {
            return 0;
          }
        };

    assertThat(Input.of("pipe", pipe).text()).isEqualTo(text);
  }

  @Test
  void readsAFileAndRemembersWhereItLies(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.txt"), "\uFEFF5");

    assertThat(Input.of(file).path()).contains(file);
    assertThat(Input.of(file).nextInt("n", 0, 9)).isEqualTo(5);
  }

  @Test
  void saysWhyAFileCannotBeRead(@TempDir Path folder) {
    assertThatThrownBy(() -> Input.of(folder.resolve("b"))).hasMessageEndingWith("b: no such file");
    assertThatThrownBy(() -> Input.of(folder)).hasMessageEndingWith("is a folder, not a file");
  }
}
