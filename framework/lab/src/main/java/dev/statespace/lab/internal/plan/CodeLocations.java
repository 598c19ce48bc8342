package dev.statespace.lab.internal.plan;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Optional;
import java.util.StringJoiner;

/** Where this JVM's classes come from. */
public final class CodeLocations {
  private CodeLocations() {}

  /** The class path, with what a launcher such as Maven adds through loaders of its own. */
  public static String ofThisJvm() {
    StringJoiner path = new StringJoiner(File.pathSeparator);
    ClassLoader loader = CodeLocations.class.getClassLoader();
    for (; loader != null; loader = loader.getParent()) {
      if (loader instanceof URLClassLoader added) {
        for (URL url : added.getURLs()) {
          fileOf(url).ifPresent(file -> path.add(file.toString()));
        }
      }
    }
    return path.add(System.getProperty("java.class.path")).toString();
  }

  static Optional<Path> locationOf(Class<?> type) {
    return Optional.ofNullable(type.getProtectionDomain().getCodeSource())
        .map(CodeSource::getLocation)
        .flatMap(CodeLocations::fileOf);
  }

  private static Optional<Path> fileOf(URL url) {
    try {
      return url.getProtocol().equals("file")
          ? Optional.of(Path.of(url.toURI()))
          : Optional.empty();
    } catch (URISyntaxException unescaped) {
      return Optional.of(Path.of(url.getPath()));
    }
  }
}
