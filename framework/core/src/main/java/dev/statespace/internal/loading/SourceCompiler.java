package dev.statespace.internal.loading;

import dev.statespace.internal.files.Digest;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Turns source files into classes, through a cache. Each file is compiled alone if it can be, so
 * that two plugins may each have a {@code record Cell}; files that need each other go together.
 */
final class SourceCompiler {
  private final List<Path> binaries;
  private final ClassCache cache;
  private final ClassPath libraries = new ClassPath(SourceCompiler.class.getClassLoader());

  SourceCompiler(List<Path> binaries, ClassCache cache) {
    this.binaries = binaries;
    this.cache = cache;
  }

  List<CompiledSource> compile(List<Path> files) {
    List<Input> sources = files.stream().map(Input::of).toList();
    if (sources.size() > 1 && cache.read(keyOf(sources)).isPresent()) {
      return List.of(compileAsOne(sources));
    }
    List<CompiledSource> units = new ArrayList<>();
    try {
      for (Input source : sources) {
        units.add(compileAsOne(List.of(source)));
      }
      return units;
    } catch (Javac.Rejected alone) {
      if (sources.size() == 1) {
        throw refusal(alone, files);
      }
      try {
        return List.of(compileAsOne(sources));
      } catch (Javac.Rejected together) {
        throw refusal(together.hasDuplicateClass() ? alone : together, files);
      }
    }
  }

  /** Unlike javac, this compiles only the files that were named, so it points out the others. */
  private static InputException refusal(Javac.Rejected rejected, List<Path> files) {
    List<String> leftOut =
        rejected
            .unknownNames()
            .flatMap(name -> files.stream().map(file -> file.resolveSibling(name + ".java")))
            .filter(file -> !files.contains(file) && Files.isRegularFile(file))
            .map(Path::toString)
            .distinct()
            .toList();
    String advice =
        leftOut.isEmpty()
            ? ""
            : "\nNot loaded: "
                + String.join(", ", leftOut)
                + ". Name each file as a plugin, or their folder.";
    return new InputException(rejected.report() + advice);
  }

  private CompiledSource compileAsOne(List<Input> sources) {
    String name = String.join(", ", sources.stream().map(Input::name).toList());
    String key = keyOf(sources);
    Optional<Map<String, byte[]>> cached = cache.read(key);
    if (cached.isPresent()) {
      return new CompiledSource(name, cached.get());
    }
    Map<String, byte[]> classes = Javac.compile(sources, classPath());
    cache.write(key, classes);
    return new CompiledSource(name, classes);
  }

  /** Everything that the classes depend on. A file's name is in them, for stack traces. */
  private String keyOf(List<Input> sources) {
    Digest key = new Digest();
    key.add("Java " + Runtime.version().feature());
    libraries.addTo(key);
    binaries.forEach(binary -> key.add(Digest.ofContent(binary)));
    for (Input source : sources) {
      key.add(new File(source.name()).getName());
      key.add(source.text());
    }
    return key.hex();
  }

  private String classPath() {
    StringJoiner entries = new StringJoiner(File.pathSeparator).add(libraries.toString());
    binaries.forEach(binary -> entries.add(binary.toString()));
    return entries.toString();
  }
}
