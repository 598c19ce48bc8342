package dev.statespace.internal.loading;

import dev.statespace.UsageException;
import dev.statespace.internal.CacheFolder;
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

  static Plugins load(Catalog installed, List<Path> paths, Path cacheFolder) {
    PluginFiles files = new PluginFiles(paths);
    Discovery discovery = new Discovery();
    PluginLoader.Group loaders = new PluginLoader.Group();
    List<PluginLoader> binaries = files.binaries().stream().map(loaders::addBinary).toList();
    SourceCompiler compiler = new SourceCompiler(files.binaries(), new ClassCache(cacheFolder));
    for (CompiledSource unit : compiler.compile(files.sources())) {
      discovery.scan(loaders.addCompiled(unit), unit.classes().keySet());
    }
    binaries.forEach(discovery::readServices);
    if (discovery.isEmpty()) {
      throw new UsageException(
          "found no puzzle, strategy or heuristic in "
              + String.join(", ", paths.stream().map(Path::toString).toList())
              + ": a class must implement Puzzle, SearchStrategy or HeuristicFactory and have a"
              + " constructor without parameters, and a jar must name it in META-INF/services");
    }
    return new Plugins(files.absolutePaths(), discovery.addTo(installed), files.fingerprint());
  }

  /** The path, if its files can be opened as plugins, so that a caller can say who named it. */
  public static Path checked(Path path) {
    new PluginFiles(List.of(path));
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
}
