package dev.statespace.internal.loading;

import dev.statespace.internal.files.Digest;
import dev.statespace.text.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** The files behind the paths that a user gave, each once. */
final class PluginFiles {
  private final List<Path> sources = new ArrayList<>();
  private final List<Path> binaries = new ArrayList<>();
  private final Set<Path> seen = new LinkedHashSet<>();

  PluginFiles(List<Path> paths) {
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new InputException(path + ": no such file or folder");
      }
      if (Files.isDirectory(path) && !Files.isDirectory(path.resolve("META-INF/services"))) {
        pluginsIn(path).forEach(this::add);
      } else {
        add(path);
      }
    }
  }

  List<Path> sources() {
    return sources;
  }

  /** Jars, and folders of classes laid out as a jar is. */
  List<Path> binaries() {
    return binaries;
  }

  List<Path> absolutePaths() {
    return Stream.concat(binaries.stream(), sources.stream()).map(Path::toAbsolutePath).toList();
  }

  String fingerprint() {
    Digest digest = new Digest();
    absolutePaths().stream().map(Digest::ofContent).sorted().forEach(digest::add);
    return digest.hex();
  }

  private void add(Path file) {
    try {
      if (!seen.add(file.toRealPath())) {
        return;
      }
      if (hasExtension(file, ".java")) {
        sources.add(file);
      } else if (Files.isDirectory(file)) {
        binaries.add(file);
      } else if (hasExtension(file, ".jar")) {
        // A class loader would pass over a damaged jar in silence.
        new ZipFile(file.toFile()).close();
        binaries.add(file);
      } else {
        throw new InputException(file + ": a plugin is a .java file, a jar or a folder of them");
      }
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static List<Path> pluginsIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> hasExtension(file, ".java") || hasExtension(file, ".jar"))
          // Editors and macOS leave hidden files with the same extension.
          .filter(file -> !file.getFileName().toString().startsWith("."))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw unreadable(folder, e);
    }
  }

  private static boolean hasExtension(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }

  static InputException unreadable(Path file, IOException cause) {
    return new InputException(file + ": cannot be read as a plugin: " + cause.getMessage(), cause);
  }
}
