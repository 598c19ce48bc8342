package dev.statespace.internal.loading;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.statespace.internal.files.Digest;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** The jars and folders that a source plugin is compiled against: all that this library sees. */
final class ClassPath {
  private final Set<File> entries = new LinkedHashSet<>();

  ClassPath(ClassLoader loader) {
    for (String property : List.of("java.class.path", "jdk.module.path")) {
      for (String entry : System.getProperty(property, "").split(File.pathSeparator, -1)) {
        if (!entry.isEmpty()) {
          entries.add(new File(entry).getAbsoluteFile());
        }
      }
    }
    // In a server, or under Spark's --jars, the libraries are not on the JVM's own class path.
    ClassLoader system = ClassLoader.getSystemClassLoader();
    for (ClassLoader each = loader; each != null && each != system; each = each.getParent()) {
      for (URL location : locations(each)) {
        add(URI.create("file:/"), location.toString().replaceAll("^jar:|!/.*", ""));
      }
    }
    List.copyOf(entries).forEach(this::addNamedByManifest);
  }

  /** Changes when any jar or class file does. Sizes and dates are far quicker than contents. */
  void addTo(Digest key) {
    entries.forEach(entry -> stamp(entry, key));
  }

  @Override
  public String toString() {
    return String.join(File.pathSeparator, entries.stream().map(File::getPath).toList());
  }

  private static List<URL> locations(ClassLoader loader) {
    if (loader instanceof URLClassLoader listed) {
      return List.of(listed.getURLs());
    }
    try {
      List<URL> found = Collections.list(loader.getResources(JarFile.MANIFEST_NAME));
      found.addAll(Collections.list(loader.getResources("")));
      return found;
    } catch (IOException unlisted) {
      return List.of();
    }
  }

  private void addNamedByManifest(File entry) {
    try (JarFile jar = new JarFile(entry)) {
      Manifest manifest = jar.getManifest();
      String named = manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
      for (String reference : named == null ? new String[0] : named.split(" ", -1)) {
        add(entry.toURI(), reference);
      }
    } catch (IOException notAJar) {
      // A folder, or an entry that the JVM passes over too.
    }
  }

  private void add(URI base, String reference) {
    try {
      if (!reference.isEmpty()) {
        entries.add(new File(base.resolve(reference.replace(" ", "%20"))));
      }
    } catch (IllegalArgumentException notAFile) {
      // The compiler reads only files.
    }
  }

  private static void stamp(File entry, Digest key) {
    File[] inside = entry.listFiles();
    if (inside == null) {
      key.add(entry + " " + entry.length() + " " + entry.lastModified());
      return;
    }
    Arrays.sort(inside);
    for (File file : inside) {
      String name = file.getName();
      if (name.endsWith(".class")
          || (!name.contains(".") && Files.isDirectory(file.toPath(), NOFOLLOW_LINKS))) {
        stamp(file, key);
      }
    }
  }
}
