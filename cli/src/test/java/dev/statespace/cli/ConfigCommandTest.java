package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.statespace.Problem;
import dev.statespace.Statistics;
import dev.statespace.config.ConfiguredSearch;
import dev.statespace.config.SearchModule;
import dev.statespace.config.SearchOptions;
import dev.statespace.plugin.Catalog;
import dev.statespace.text.Input;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command line starts without Guice, and must still agree with it. */
class ConfigCommandTest {
  private static final String BOARD = "8 7 6 5 4 3 2 1 0";

  @TempDir Path folder;
  private Shell shell;
  private Injector injector;

  @BeforeEach
  void chooseInEveryPlace() {
    shell =
        Shell.in(folder)
            .file(
                "statespace.toml",
                """
                strategy = "bfs"
                heuristic = "manhattan"
                max-cost = 1
                threads = 2
                [puzzle.tiles]
                strategy = "astar"
                """);
    System.setProperty("statespace.max-cost", "50");
    injector =
        Guice.createInjector(
            SearchModule.configuredBy(folder.resolve("statespace.toml")).with("threads", "1"));
  }

  @AfterEach
  void clearTheProperty() {
    System.clearProperty("statespace.max-cost");
  }

  @Test
  void eachSettingIsShownWithWhereItCameFrom() {
    List<String> lines = shell.line("config tiles --threads 1").lines();
    SearchOptions injected =
        injector.getInstance(ConfiguredSearch.class).forPuzzle("tiles").options();

    assertThat(lines)
        .map(line -> line.replace(folder + File.separator, "").replaceAll(" +", " "))
        .contains(
            "strategy astar statespace.toml:6:1",
            "heuristic manhattan statespace.toml:2:1",
            "max-cost 50 system property statespace.max-cost",
            "threads 1 --threads",
            "timeout no limit default");
    assertThat(injected)
        .hasToString("{heuristic=manhattan, max-cost=50.0, strategy=astar, threads=1}");
  }

  @Test
  void bothHaveOneCatalogAndRunTheSameSearch() throws IOException {
    Catalog catalog = injector.getInstance(Catalog.class);
    var tiles = catalog.puzzle("tiles:goal=blank-first");
    Problem<?> problem = tiles.value().read(Input.of("", BOARD), tiles.options()).get(0).problem();
    ConfiguredSearch search = injector.getInstance(ConfiguredSearch.class);

    JsonNode printed =
        new ObjectMapper()
            .readTree(
                shell
                    .stdin(BOARD)
                    .line("solve tiles:goal=blank-first --threads 1 --format json")
                    .out());

    assertThat(catalog.entries())
        .containsExactlyInAnyOrderElementsOf(Catalog.installed().entries());
    for (Statistics work :
        List.of(
            search.forPuzzle("tiles").solve(problem).statistics(),
            search.search(problem).using("astar").run().statistics())) {
      assertThat(work.strategy()).isEqualTo(printed.get("strategy").asText());
      assertThat(work.expanded()).isEqualTo(printed.get("expanded").asLong());
    }
  }
}
