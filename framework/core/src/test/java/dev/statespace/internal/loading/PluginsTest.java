package dev.statespace.internal.loading;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import dev.statespace.UsageException;
import dev.statespace.config.Plugins;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Named;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest {
  @TempDir Path folder;

  private static String source(String className, String nameExpression) {
    return """
        import dev.statespace.plugin.*;
        public class %s implements Puzzle {
          public String name() { return %s; }
          public java.util.List<Instance> read(dev.statespace.text.Input in, Options options) {
            return java.util.List.of();
          }
        }
        """
        .formatted(className, nameExpression);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Path jar(String name, String source, String service) throws IOException {
    Map<String, byte[]> entries = new HashMap<>();
    Javac.compile(List.of(Input.of("A.java", source)), System.getProperty("java.class.path"))
        .forEach((type, bytes) -> entries.put(type + ".class", bytes));
    entries.put("META-INF/services/" + Puzzle.class.getName(), service.getBytes(UTF_8));
    try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return folder.resolve(name);
  }

  private Plugins load(Path... paths) {
    return Plugins.load(Catalog.installed(), List.of(paths), folder.resolve("cache"));
  }

  private static List<String> puzzles(Plugins plugins) {
    return plugins.catalog().puzzles().stream().map(Named::name).toList();
  }

  private Path onlyCacheEntry() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("cache"))) {
      List<Path> entries = files.toList();
      assertThat(entries).hasSize(1);
      return entries.get(0);
    }
  }

  @Test
  void aSourceFileLoadsUnderItsOwnNameHoweverItWasSaved() throws IOException {
    Path file = folder.resolve("any name.java");
    Files.writeString(file, source("A", "\"café\"").replace("\n", "\r\n"), UTF_16);

    ClassLoader loader =
        load(file, file).catalog().puzzle("café").value().getClass().getClassLoader();

    assertThat(loader.getName()).isEqualTo(file.toString());
    try (InputStream classFile = loader.getResourceAsStream("A.class")) {
      assertThat(classFile.readNBytes(2)).containsExactly(0xCA, 0xFE);
    }
  }

  @Test
  void theCacheAndTheFingerprintGoByContent() throws IOException {
    Path file = write("A.java", source("A", "\"one\""));
    String fingerprint = load(file).fingerprint();
    Files.setLastModifiedTime(onlyCacheEntry(), FileTime.fromMillis(0));

    assertThat(load(write("copy/A.java", Files.readString(file))).fingerprint())
        .isEqualTo(fingerprint);
    assertThat(Files.getLastModifiedTime(onlyCacheEntry()).toMillis()).isZero();

    Plugins edited = load(write("A.java", source("A", "\"two\"")));
    assertThat(puzzles(edited)).contains("two").doesNotContain("one");
    assertThat(edited.fingerprint()).isNotEqualTo(fingerprint);
  }

  @Test
  void aDamagedOrUnwritableCacheOnlyCostsTime() throws IOException {
    Path file = write("A.java", source("A", "\"one\""));
    load(file);
    byte[] entry = Files.readAllBytes(onlyCacheEntry());
    entry[entry.length / 2] ^= 1;
    Files.write(onlyCacheEntry(), entry);

    assertThat(puzzles(load(file))).contains("one");
    assertThat(Files.readAllBytes(onlyCacheEntry())).isNotEqualTo(entry);
    assertThat(
            puzzles(Plugins.load(Catalog.installed(), List.of(file), file.resolve("not a folder"))))
        .contains("one");
  }

  @Test
  void aFoldersFilesMayNeedEachOther() throws IOException {
    write("mine/A.java", source("A", "Helper.name()"));
    write("mine/Helper.java", "class Helper { static String name() { return \"helped\"; } }");

    Plugins plugins = load(folder.resolve("mine"));

    assertThat(puzzles(plugins)).contains("helped");
    assertThat(load(plugins.paths().toArray(Path[]::new)).fingerprint())
        .isEqualTo(plugins.fingerprint());
  }

  @Test
  void twoPluginsMayEachHaveAClassOfOneName() throws IOException {
    Path first = write("First.java", source("A", "\"one\""));
    Path second = write("Second.java", source("A", "\"two\""));

    assertThat(puzzles(load(first, second))).contains("one", "two");
  }

  @Test
  void aSourceFileMayUseAJarsClasses() throws IOException {
    Path jar = jar("a.jar", source("A", "\"one\""), "A");
    Path file = write("B.java", source("B", "new A().name() + \"-more\""));

    assertThat(puzzles(load(file, jar))).contains("one", "one-more");
  }

  @Test
  void twoClaimsOnOneNameAreAnErrorThatNamesBoth() throws IOException {
    Path jar = jar("a.jar", source("A", "\"one\""), "A");
    Path file = write("B.java", source("B", "\"one\""));

    assertThatThrownBy(() -> load(jar, file))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll("'one'", "a.jar", "B.java");
  }

  @Test
  void aPluginsGuiceModuleAddsItsBindings() throws IOException {
    Path file =
        write(
            "A.java",
            source("A", "name")
                    .replaceFirst("\\{", "{ final String name; A(String n) { name = n; }")
                + """
                class Wiring extends com.google.inject.AbstractModule {
                  protected void configure() {
                    dev.statespace.config.SearchModule.addPuzzle(binder(), "wired").toInstance(new A("wired"));
                  }
                }
                """);

    assertThat(puzzles(load(file))).contains("wired");
  }

  @Test
  void aCompileErrorIsTheCompilersMessageWithFileAndLine() throws IOException {
    Path file = write("A.java", source("A", "42"));

    assertThatThrownBy(() -> load(file))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(file + ":3: error: incompatible types");
  }

  @Test
  void aCompileErrorNamesTheNeighbourThatWasNotLoaded() throws IOException {
    Path file = write("A.java", source("A", "Names.A"));
    assertThatThrownBy(() -> load(file)).hasMessageNotContaining("Not loaded");

    Path neighbour = write("Names.java", "interface Names { String A = \"a\"; }");

    assertThatThrownBy(() -> load(file)).hasMessageContaining("Not loaded: " + neighbour + ". ");
  }

  @Test
  void whatIsNoPluginIsRefusedWithTheReason() {
    assertThatThrownBy(() -> load(folder.resolve("Gone.java")))
        .hasMessageContaining("no such file");
    assertThatThrownBy(() -> load(write("a.txt", ""))).hasMessageContaining("a .java file, a jar");
    assertThatThrownBy(() -> load(write("a.jar", "text"))).hasMessageContaining("cannot be read");
    assertThatThrownBy(() -> load(write("A.java", "class A {}")))
        .hasMessageContaining("found no puzzle");
  }

  @Test
  void aScannedClassMayBeBoundTooAndAnInstalledModuleIsInstalledOnce() throws IOException {
    Path file =
        write(
            "A.java",
            "import static dev.statespace.config.SearchModule.addPuzzle;"
                + source("A", "\"mine\"")
                + """
                class Inner extends com.google.inject.AbstractModule {
                  protected void configure() {
                    addPuzzle(binder(), "mine").to(A.class);
                    addPuzzle(binder(), "made").toInstance(new A() { public String name() { return "made"; } });
                  }
                  @com.google.inject.Provides Long seed() { return 1L; }
                }
                class Outer extends com.google.inject.AbstractModule {
                  protected void configure() { install(new Inner()); }
                }
                """);

    assertThat(puzzles(load(file))).containsOnlyOnce("mine", "made");
  }

  /** As in a server: the library and Guice are not on the JVM's own class path. */
  @Test
  void aSourceSeesAChildLoadersClassesAndIsCompiledAgainWhenTheyChange() throws Exception {
    String own = System.getProperty("java.class.path");
    List<URL> path =
        new ArrayList<>(List.of(Files.createDirectory(folder.resolve("a lib")).toUri().toURL()));
    for (String entry : own.split(File.pathSeparator)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    Path file = write("A.java", source("A", "com.google.inject.Stage.TOOL + Lib.NAME"));

    for (String name : List.of("one", "other")) {
      Input lib = Input.of("Lib.java", "interface Lib { String NAME = \"" + name + "\"; }");
      Files.write(folder.resolve("a lib/Lib.class"), Javac.compile(List.of(lib), own).get("Lib"));
      System.setProperty("java.class.path", "");
      try (var child =
          new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
        Class<?> catalog = child.loadClass(Catalog.class.getName());
        Object empty = catalog.getMethod("of", Collection.class).invoke(null, List.of());
        Class<?> plugins = child.loadClass(Plugins.class.getName());
        Method load = plugins.getDeclaredMethod("load", catalog, List.class, Path.class);
        load.setAccessible(true);

        assertThat(load.invoke(null, empty, List.of(file), folder.resolve("cache")))
            .extracting("catalog.puzzles", MAP)
            .containsOnlyKeys("TOOL" + name);
      } finally {
        System.setProperty("java.class.path", own);
      }
    }
  }
}
