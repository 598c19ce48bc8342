package dev.statespace.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.plugin.Catalog;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** The file has every key of release 1.0.0. Never edit it. */
class FrozenConfigurationTest {
  private static final Path FOLDER = Path.of("src/test/resources/version-1");

  @Test
  void aFileOfVersionOneOpensWhole() {
    Configuration file = Configuration.read(FOLDER.resolve("statespace.toml"));
    SearchOptions top = file.options();
    SearchOptions jugs = file.options("jugs");

    assertThat(top.strategy(Catalog.installed()).label()).isEqualTo("wastar:weight=1.5");
    assertThat(top.toString()).contains("heuristic=none");
    assertThat(top.timeout()).contains(Duration.ofSeconds(10));
    assertThat(top.maxExpansions()).contains(1_000_000L);
    assertThat(top.maxMemory()).contains(64L << 20);
    assertThat(top.maxCost()).contains(40.5);
    assertThat(top.threads()).contains(2);
    assertThat(top.format()).contains("steps");
    assertThat(jugs.strategy(Catalog.installed()).label()).isEqualTo("bfs");
    assertThat(jugs.timeout()).contains(Duration.ofSeconds(2));
    assertThat(jugs.maxMemory()).contains(4096L);
    assertThat(jugs.format()).contains("json");
    assertThat(jugs.threads()).contains(2);
    assertThat(file.plugins())
        .containsExactly(FOLDER.resolve("River.java"), FOLDER.resolve("jugs.jar"));
  }
}
