package dev.statespace.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.SearchStrategy;
import dev.statespace.config.Plugins;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The A* of docs/writing-a-strategy.md, compiled from that page as {@code --plugin} would. */
final class ManualAStar {
  private static final Pattern FIRST_JAVA_BLOCK = Pattern.compile("(?ms)^```java\\R(.*?)^```");

  private ManualAStar() {}

  static SearchStrategy load() {
    try (InputStream page = ManualAStar.class.getResourceAsStream("/writing-a-strategy.md")) {
      String text = new String(page.readAllBytes(), UTF_8);
      String code = FIRST_JAVA_BLOCK.matcher(text).results().findFirst().orElseThrow().group(1);
      Path folder = Files.createTempDirectory("manual");
      Path source = Files.writeString(folder.resolve("MyAStar.java"), code);
      try {
        return Plugins.load(List.of(source)).catalog().strategy("my-astar");
      } finally {
        Files.delete(source);
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
