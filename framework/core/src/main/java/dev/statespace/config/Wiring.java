package dev.statespace.config;

import com.google.inject.Binder;
import com.google.inject.Binding;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import com.google.inject.multibindings.ProvidesIntoOptional;
import com.google.inject.name.Names;
import dev.statespace.SearchStrategy;
import dev.statespace.plugin.Catalog;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bindings that no choice changes. All instances are equal, so Guice installs one. */
record Wiring() implements Module {
  static Key<String> setting(String key) {
    return Key.get(String.class, Names.named("dev.statespace.config.SearchModule." + key));
  }

  /** Two readings of one file are one binding. */
  record ConfigFile(Path path, Configuration configuration) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof ConfigFile that && path.equals(that.path);
    }

    @Override
    public int hashCode() {
      return path.hashCode();
    }
  }

  /** What was chosen by name, before a strategy that {@code chooseStrategy} binds replaces it. */
  @Singleton
  private static final class ByName {
    final ConfiguredSearch search;
    volatile @Nullable SearchStrategy provided;

    @Inject
    ByName(Injector injector, Catalog catalog, Configuration file) {
      for (String notice : catalog.notices()) {
        System.getLogger("dev.statespace").log(System.Logger.Level.WARNING, notice);
      }
      search = ConfiguredSearch.of(catalog, chosen(injector), file);
    }
  }

  /** These bindings, and those of a catalog's entries. */
  static Module offering(Catalog found) {
    return binder -> {
      binder.install(new Wiring());
      Claims.offer(binder, found);
    };
  }

  @Override
  public void configure(Binder binder) {
    binder.bind(ByName.class);
  }

  private static SearchOptions chosen(Injector injector) {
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
