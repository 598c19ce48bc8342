package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class JvmOptionsTest {
  /** A library's users have no such flags, so the code must compile well without them. */
  @Test
  void noFlagNamesAClassOrAMethodOfOurs() throws IOException {
    assertThat(Files.readString(Path.of("src/main/dist/lib/jvm.options")))
        .contains("-XX:")
        .doesNotContain("dev.statespace", "CompileCommand");
  }
}
