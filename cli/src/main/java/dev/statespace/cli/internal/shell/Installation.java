package dev.statespace.cli.internal.shell;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Properties;

/** Facts about this copy of the program. */
public final class Installation {
  private Installation() {}

  /** The release, such as {@code 2.0.0}. */
  public static String version() {
    Properties build = new Properties();
    try (InputStream file = Installation.class.getResourceAsStream("build.properties")) {
      build.load(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return build.getProperty("version");
  }

  /** The Maven repository beside the program's {@code lib} folder, which holds the libraries. */
  public static Path repository() {
    try {
      Path jar =
          Path.of(Installation.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return jar.resolve("../../repository").normalize();
    } catch (URISyntaxException e) {
      throw new IllegalStateException("the program's own location is not a path", e);
    }
  }
}
