package dev.statespace.internal.loading;

import com.google.inject.Module;
import dev.statespace.UsageException;
import dev.statespace.plugin.Named;
import java.nio.file.Path;
import java.util.List;

/**
 * What the user's {@code .java} files, jars and folders hold.
 *
 * @param entries the puzzles, strategies and heuristics
 * @param modules the Guice modules that no other one installs
 * @param paths the absolute path of each file or folder of classes
 * @param fingerprint a hash of their content
 */
public record FoundPlugins(
    List<Named> entries, List<Module> modules, List<Path> paths, String fingerprint) {
  /** Compiles and loads them, and so runs their code. */
  public static FoundPlugins in(List<Path> paths, Path cacheFolder) {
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
    return new FoundPlugins(
        discovery.entries(), discovery.modules(), files.absolutePaths(), files.fingerprint());
  }

  /** Fails unless the path's files can be opened as plugins. */
  public static void check(Path path) {
    new PluginFiles(List.of(path));
  }
}
