package dev.statespace.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import dev.statespace.SearchStrategy;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Named;
import dev.statespace.plugin.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchModuleTest {
  private final SearchStrategy mine = named(SearchStrategy.class, "mine");

  private static <T extends Named> T named(Class<T> kind, String name) {
    T entry = mock(kind);
    when(entry.name()).thenReturn(name);
    return entry;
  }

  private static SearchStrategy injected(Module... modules) {
    return Guice.createInjector(modules).getInstance(SearchStrategy.class);
  }

  @Test
  void injectsAutoUnlessANameIsGiven() {
    assertThat(injected(new SearchModule()).name()).isEqualTo("auto");
    assertThat(injected(SearchModule.using("idastar:table=off")).label())
        .isEqualTo("idastar:table=off");
  }

  @Test
  void aFileChoosesTheStrategyAndItsLimits(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.toml"), "strategy = 'bfs'\nmax-cost = 7");
    Injector injector = Guice.createInjector(SearchModule.configuredBy(file));

    assertThat(injector.getInstance(SearchStrategy.class).name()).isEqualTo("bfs");
    assertThat(injector.getInstance(SearchOptions.class).maxCost()).contains(7.0);
  }

  @Test
  void anApplicationsOwnBindingBeatsTheName() {
    Module own = binder -> SearchModule.chooseStrategy(binder).toInstance(mine);

    assertThat(injected(SearchModule.using("bfs"), own)).isSameAs(mine);
  }

  @Test
  void anAddedStrategyCanBeChosenByName() {
    when(mine.configure(any())).thenReturn(mine);
    Module own = binder -> SearchModule.addStrategy(binder, "mine").toInstance(mine);
    Injector injector = Guice.createInjector(SearchModule.using("mine"), own);

    assertThat(injector.getInstance(SearchStrategy.class)).isSameAs(mine);
    assertThat(injector.getInstance(new Key<Map<String, SearchStrategy>>() {}))
        .containsKeys("mine", "bfs", "astar");
  }

  @Test
  void addedPuzzlesAndHeuristicsReachTheCatalog() {
    Puzzle jugs = named(Puzzle.class, "jugs");
    HeuristicFactory level = named(HeuristicFactory.class, "level");
    when(level.puzzle()).thenReturn("jugs");
    Module own =
        binder -> {
          SearchModule.addPuzzle(binder, "jugs").toInstance(jugs);
          SearchModule.addHeuristic(binder, "jugs", "level").toInstance(level);
        };
    Catalog catalog = Guice.createInjector(new SearchModule(), own).getInstance(Catalog.class);

    assertThat(catalog.heuristic(catalog.puzzle("jugs").value(), "level").value()).isSameAs(level);
  }

  @Test
  void aBindingUnderAnotherNameIsRefused() {
    Module own = binder -> SearchModule.addStrategy(binder, "yours").toInstance(mine);

    assertThatThrownBy(() -> injected(new SearchModule(), own))
        .hasMessageContaining("is bound as 'yours', but calls itself 'mine'");
  }
}
