package dev.statespace.internal.loading;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.text.Input;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedCharsetsTest {
  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
  void anInputHasTheSameTextHoweverItWasSaved(String charset, boolean marked) {
    for (String text :
        List.of("Café €\n1 2\n", "1 2 3 4 5 Genève", "é", "é" + "1".repeat(3000), "plain")) {
      byte[] saved = ((marked ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset));

      assertThat(Input.of("in", saved).text()).isEqualTo(text);
    }
  }

  @Test
  void aDeclaredEncodingReadsTheBytesAsTheyWereSaved() {
    Charset latin2 = Charset.forName("ISO-8859-2");

    assertThat(Input.of("in", "Łódź".getBytes(latin2)).text(latin2)).isEqualTo("Łódź");
  }

  @Test
  void aMixOfEncodingsIsRefusedButNotALookAlike() {
    Charset windows = Charset.forName("windows-1252");
    for (String inUtf8 : List.of("ZÃ¼rich", "ï»¿Bern")) {
      assertThatThrownBy(() -> Input.of("in", (inUtf8 + "\nZürich").getBytes(windows)))
          .hasMessageStartingWith("in:2:1: expected UTF-8, as elsewhere");
    }
    assertThat(Input.of("in", "„Spaß“".getBytes(windows)).text()).isEqualTo("„Spaß“");
  }

  @Test
  void wideTextWithNoMarkIsRefusedWithItsCause() {
    assertThatThrownBy(() -> Input.of("in", "1 2".getBytes(UTF_16LE)))
        .hasMessageContainingAll("in:1:1:", "UTF-16", "save it as UTF-8");
  }
}
