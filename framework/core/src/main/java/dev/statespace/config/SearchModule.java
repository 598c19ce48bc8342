package dev.statespace.config;

import com.google.inject.AbstractModule;
import com.google.inject.Binder;
import com.google.inject.binder.LinkedBindingBuilder;
import com.google.inject.multibindings.OptionalBinder;
import dev.statespace.SearchStrategy;
import dev.statespace.config.Wiring.ConfigFile;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Puzzle;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The one Guice module that an application installs.
 *
 * <pre>{@code
 * Injector injector = Guice.createInjector(SearchModule.using("astar").with("timeout", "10s"));
 * var result = injector.getInstance(ConfiguredSearch.class).solve(problem);
 * }</pre>
 *
 * <p>It binds the {@link ConfiguredSearch}, its {@link SearchStrategy} and {@link SearchOptions},
 * the {@link Configuration} and the {@link Catalog}. The catalog is made from three multibindings,
 * which hold what {@link java.util.ServiceLoader} finds and what other modules add: {@code
 * Map<String, SearchStrategy>} and {@code Map<String, Puzzle>} by name, and {@code Map<String,
 * HeuristicFactory>} by {@code puzzle/name} for heuristics that their puzzle does not list itself.
 *
 * <p>Each setting is a binding of its own. So any number of these modules may be installed, as long
 * as they do not disagree, and {@code Modules.override} changes one setting and keeps the rest.
 */
public final class SearchModule extends AbstractModule {
  private final Catalog found;
  private final @Nullable ConfigFile file;
  private final SearchOptions options;

  /** The installed strategies and plugins, with nothing chosen. */
  public SearchModule() {
    this(Catalog.installed());
  }

  /** A catalog's strategies and plugins, with nothing chosen. */
  public SearchModule(Catalog catalog) {
    this(catalog, null, SearchOptions.none());
  }

  private SearchModule(Catalog found, @Nullable ConfigFile file, SearchOptions options) {
    this.found = found;
    this.file = file;
    this.options = options;
  }

  /** Chooses the strategy by name, such as {@code astar} or {@code wastar:weight=1.5}. */
  public static SearchModule using(String strategy) {
    return new SearchModule().with("strategy", strategy);
  }

  /** Lets a TOML file choose, and loads the plugins that it names. */
  public static SearchModule configuredBy(Path file) {
    Configuration configuration = Configuration.read(file);
    Catalog catalog = Plugins.load(configuration.plugins()).catalog();
    ConfigFile read = new ConfigFile(file.toAbsolutePath().normalize(), configuration);
    return new SearchModule(catalog, read, SearchOptions.none());
  }

  /** This module with one more choice, as for {@link SearchOptions#with(String, String)}. */
  public SearchModule with(String key, String text) {
    return new SearchModule(found, file, options.with(key, text));
  }

  /** Binds the strategy to inject, whatever a name or a file chose. */
  public static LinkedBindingBuilder<SearchStrategy> chooseStrategy(Binder binder) {
    return OptionalBinder.newOptionalBinder(binder, SearchStrategy.class).setBinding();
  }

  /** Adds a strategy that can then be chosen by its name. */
  public static LinkedBindingBuilder<SearchStrategy> addStrategy(Binder binder, String name) {
    return Claims.byName(binder, SearchStrategy.class).addBinding(name);
  }

  /** Adds a puzzle. */
  public static LinkedBindingBuilder<Puzzle> addPuzzle(Binder binder, String name) {
    return Claims.byName(binder, Puzzle.class).addBinding(name);
  }

  /** Adds a heuristic to a puzzle. */
  public static LinkedBindingBuilder<HeuristicFactory> addHeuristic(
      Binder binder, String puzzle, String name) {
    return Claims.byName(binder, HeuristicFactory.class).addBinding(puzzle + "/" + name);
  }

  @Override
  protected void configure() {
    install(Wiring.offering(found));
    if (file != null) {
      bind(ConfigFile.class).toInstance(file);
    }
    for (String key : SearchOptions.KEYS) {
      options.text(key).ifPresent(text -> bind(Wiring.setting(key)).toInstance(text));
    }
  }
}
