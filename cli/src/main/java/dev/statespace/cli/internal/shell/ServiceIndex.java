package dev.statespace.cli.internal.shell;

import dev.statespace.plugin.Catalog;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/**
 * Serves the bundled jars' service files from the one folder in which the build joins them.
 * Otherwise {@link java.util.ServiceLoader} opens every jar, which is a third of a short run.
 */
final class ServiceIndex extends ClassLoader {
  private final File folder;

  private ServiceIndex(File folder) {
    super(ServiceIndex.class.getClassLoader());
    this.folder = folder;
  }

  /** What {@link Catalog#installed()} holds. */
  static Catalog bundled() {
    String folder = System.getProperty("statespace.index");
    return folder == null ? Catalog.installed() : Catalog.load(new ServiceIndex(new File(folder)));
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    File file = new File(folder, name);
    return Collections.enumeration(file.exists() ? List.of(file.toURI().toURL()) : List.of());
  }
}
