package dev.statespace.spark.internal;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.SparkFiles;

/**
 * A plugin's source file, jar or folder of classes, for a machine that does not have it.
 *
 * @param name the name of the file or the folder
 * @param files each file's content, by its path below that; the empty path for a single file
 */
record ShippedPlugin(String name, Map<String, byte[]> files) implements Serializable {
  static ShippedPlugin read(Path plugin) {
    Map<String, byte[]> files = new TreeMap<>();
    try {
      Path real = plugin.toRealPath();
      try (Stream<Path> tree = Files.walk(real)) {
        for (Path file : tree.filter(Files::isRegularFile).toList()) {
          files.put(real.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
        }
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return new ShippedPlugin(plugin.getFileName().toString(), files);
  }

  /** Writes it into the application's own folder on this executor, and says where. */
  Path unpack() {
    try {
      Path root = Path.of(SparkFiles.getRootDirectory());
      Path plugin = Files.createTempDirectory(root, "plugin").resolve(name);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path target = plugin.resolve(file.getKey());
        Files.createDirectories(target.getParent());
        Files.write(target, file.getValue());
      }
      return plugin;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
