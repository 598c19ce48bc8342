package dev.statespace.lab.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultLogTest {
  @TempDir Path folder;
  private final List<String> notices = new ArrayList<>();

  @Test
  void aFileCutAtAnyByteKeepsItsWholeResultsAndTakesMore() throws IOException {
    String whole = line("a") + "\n" + line("b") + "\n";
    for (int cut = 0; cut <= whole.length(); cut++) {
      Files.writeString(file(), whole.substring(0, cut));
      boolean hasA = cut >= line("a").length();
      boolean hasB = cut >= whole.length() - 1;

      try (ResultLog log = ResultLog.open(folder, notices::add)) {
        assertThat(log.find("a").isPresent()).isEqualTo(hasA);
        assertThat(log.find("b").isPresent()).isEqualTo(hasB);
        log.append(new CellRecord(Json.read(line("c").getBytes(UTF_8)).orElseThrow()));
      }

      String kept = (hasA ? line("a") + "\n" : "") + (hasB ? line("b") + "\n" : "");
      assertThat(Files.readString(file())).isEqualTo(kept + line("c") + "\n");
    }
    assertThat(notices).isEmpty();
  }

  @Test
  void linesThatItCannotUseAreKeptAndMentioned() throws IOException {
    String text =
        line("a").replace("n\":1", "n\":2") + "\nnull\n{}\n\n" + line("b") + "\r\nmy notes";
    Files.writeString(file(), text);

    try (ResultLog log = ResultLog.open(folder, notices::add)) {
      assertThat(log.find("a")).isEmpty();
      assertThat(log.find("b")).isPresent();
    }

    assertThat(Files.readString(file())).isEqualTo(text + "\n");
    assertThat(notices).singleElement().asString().endsWith("kept but not used: 4");
  }

  @ParameterizedTest
  @CsvSource({
    "cost, coast",
    "seconds, second",
    "0.000000120, 1e999",
    "0.000000120, 1e-99999",
    "0.000000120, 1e99999999999",
    "0.000000120, -1",
    ":4, :\"4\"",
    "solved, none-within-bound"
  })
  void aLineThatIsJsonButNoMeasurementIsNotUsed(String sound, String damaged) throws IOException {
    Files.writeString(file(), line("a").replace(sound, damaged) + "\n");

    try (ResultLog log = ResultLog.open(folder, notices::add)) {
      assertThat(log.find("a")).isEmpty();
    }

    assertThat(notices).singleElement().asString().endsWith("kept but not used: 1");
  }

  private static String line(String key) {
    return "{\"version\":1,\"outcome\":\"solved\",\"cost\":4,\"expanded\":5,\"stored\":6,"
        + "\"seconds\":0.000000120,\"key\":\""
        + key
        + "\"}";
  }

  private Path file() {
    return folder.resolve("results.jsonl");
  }
}
