package dev.statespace.config;

import com.google.inject.AbstractModule;
import com.google.inject.Binder;
import com.google.inject.Binding;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import com.google.inject.binder.LinkedBindingBuilder;
import com.google.inject.multibindings.OptionalBinder;
import com.google.inject.multibindings.ProvidesIntoOptional;
import com.google.inject.name.Names;
import dev.statespace.SearchStrategy;
import dev.statespace.internal.loading.Plugins;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Puzzle;
import java.nio.file.Path;
import java.util.List;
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
    install(new Wiring());
    Claims.offer(binder(), found);
    if (file != null) {
      bind(ConfigFile.class).toInstance(file);
    }
    for (String key : SearchOptions.KEYS) {
      options.text(key).ifPresent(text -> bind(setting(key)).toInstance(text));
    }
  }

  private static Key<String> setting(String key) {
    return Key.get(String.class, Names.named(SearchModule.class.getName() + "." + key));
  }

  /** Two readings of one file are one binding. */
  private record ConfigFile(Path path, Configuration configuration) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof ConfigFile that && path.equals(that.path);
    }

    @Override
    public int hashCode() {
      return path.hashCode();
    }
  }

  /** What was chosen by name, before a strategy that {@link #chooseStrategy} binds replaces it. */
  @Singleton
  private static final class ByName {
    final ConfiguredSearch search;
    volatile @Nullable SearchStrategy provided;

    @Inject
    ByName(Injector injector, Catalog catalog, Configuration file) {
      for (String notice : catalog.notices()) {
        System.getLogger("dev.statespace").log(System.Logger.Level.WARNING, notice);
      }
      search = ConfiguredSearch.of(catalog, Wiring.chosen(injector), file);
    }
  }

  /** The bindings that no choice changes. All instances are equal, so Guice installs one. */
  private record Wiring() implements Module {
    @Override
    public void configure(Binder binder) {
      binder.bind(ByName.class);
    }

    static SearchOptions chosen(Injector injector) {
      SearchOptions chosen = SearchOptions.none();
      for (String key : SearchOptions.KEYS) {
        if (injector.getExistingBinding(setting(key)) != null) {
          chosen = chosen.with(key, injector.getInstance(setting(key)));
        }
      }
      return chosen;
    }

    @Provides
    @Singleton
    Catalog catalog(Injector injector) {
      return Claims.catalog(injector);
    }

    @Provides
    @Singleton
    Configuration configuration(Injector injector) {
      Binding<ConfigFile> file = injector.getExistingBinding(Key.get(ConfigFile.class));
      return file == null ? Configuration.empty() : file.getProvider().get().configuration();
    }

    /** It does not wait for the catalog, since a strategy in the catalog may ask for it. */
    @Provides
    @Singleton
    SearchOptions options(Injector injector, Configuration file) {
      return ConfiguredSearch.of(Catalog.of(List.of()), chosen(injector), file).options();
    }

    @ProvidesIntoOptional(ProvidesIntoOptional.Type.DEFAULT)
    @Singleton
    SearchStrategy strategy(ByName byName) {
      SearchStrategy strategy = byName.search.strategy();
      byName.provided = strategy;
      return strategy;
    }

    @Provides
    @Singleton
    @SuppressWarnings("ReferenceEquality") // Any other object came from another binding.
    ConfiguredSearch search(ByName byName, SearchStrategy strategy) {
      return strategy == byName.provided ? byName.search : byName.search.using(strategy);
    }
  }
}
