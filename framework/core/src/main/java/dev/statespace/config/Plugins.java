package dev.statespace.config;

import com.google.inject.ConfigurationException;
import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.ProvisionException;
import com.google.inject.util.Modules;
import dev.statespace.UsageException;
import dev.statespace.internal.CacheFolder;
import dev.statespace.internal.loading.Blame;
import dev.statespace.internal.loading.FoundPlugins;
import dev.statespace.internal.wording.Suggestions;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Named;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What the user's {@code .java} files, jars and folders add to the installed catalog. Another
 * process gets the same catalog from {@code Plugins.load(paths()).catalog()}.
 */
public final class Plugins {
  private final List<Path> paths;
  private final Catalog catalog;
  private final String fingerprint;

  private Plugins(List<Path> paths, Catalog catalog, String fingerprint) {
    this.paths = paths;
    this.catalog = catalog;
    this.fingerprint = fingerprint;
  }

  /**
   * Compiles and loads plugins, and so runs their code. With no paths it costs nothing.
   *
   * @throws dev.statespace.text.InputException if a file is missing or does not compile
   * @throws UsageException if the files hold no plugin, or two claim one name
   * @throws dev.statespace.ProblemException if a plugin cannot be created
   */
  public static Plugins load(List<Path> paths) {
    return load(Catalog.installed(), paths);
  }

  /** The same, for a caller that has a quicker way to the installed catalog. */
  public static Plugins load(Catalog installed, List<Path> paths) {
    return paths.isEmpty()
        ? new Plugins(List.of(), installed, "")
        : load(installed, paths, CacheFolder.locate().resolve("plugins"));
  }

  /** The same, with the folder in which compiled sources are kept. */
  public static Plugins load(Catalog installed, List<Path> paths, Path cacheFolder) {
    FoundPlugins found = FoundPlugins.in(paths, cacheFolder);
    Catalog catalog = installed.with(found.entries());
    return new Plugins(
        found.paths(),
        found.modules().isEmpty() ? catalog : Injection.extend(catalog, found),
        found.fingerprint());
  }

  /** The path, if its files can be opened as plugins, so that a caller can say who named it. */
  public static Path checked(Path path) {
    FoundPlugins.check(path);
    return path;
  }

  /** The installed puzzles, strategies and heuristics, and those of the plugins. */
  public Catalog catalog() {
    return catalog;
  }

  /** The catalog's notices, and a line for each heuristic whose puzzle is not loaded. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>(catalog.notices());
    List<String> puzzles = catalog.puzzles().stream().map(Named::name).toList();
    for (Named entry : catalog.entries()) {
      if (entry instanceof HeuristicFactory heuristic && !puzzles.contains(heuristic.puzzle())) {
        warnings.add(
            "the heuristic '"
                + heuristic.name()
                + "' is unused, since it is for an "
                + Suggestions.unknown("puzzle", heuristic.puzzle(), puzzles));
      }
    }
    return warnings;
  }

  /** The absolute path of each source file, jar and folder of classes that was loaded. */
  public List<Path> paths() {
    return paths;
  }

  /** A hash of the plugins' content, wherever they lie; empty when there are none. */
  public String fingerprint() {
    return fingerprint;
  }

  /** A class of its own, so that Guice is loaded only for plugins that bring a module. */
  private static final class Injection {
    static Catalog extend(Catalog catalog, FoundPlugins found) {
      try {
        return Guice.createInjector(Wiring.offering(catalog), Modules.combine(found.modules()))
            .getInstance(Catalog.class);
      } catch (CreationException | ProvisionException | ConfigurationException e) {
        List<String> files = found.paths().stream().map(p -> p.getFileName().toString()).toList();
        throw Blame.broken(String.join(" or ", files), "its Guice module cannot be installed", e);
      }
    }
  }
}
