package dev.statespace.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.SearchStrategy;
import dev.statespace.check.Checker;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.Configuration;
import dev.statespace.explore.Explorer;
import dev.statespace.pattern.PatternDatabase;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A short run of what users commonly do. The launcher records the classes that it loads in a
 * class-data archive, from which later runs start several times sooner.
 */
public final class Rehearsal {
  private final Path folder;

  private Rehearsal(Path folder) {
    this.folder = folder;
  }

  /** Its one argument is an empty folder that it may write in. */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Rehearsal rehearsal = new Rehearsal(Path.of(arguments[0]));
    for (Puzzle puzzle : Catalog.installed().puzzles()) {
      puzzle.examples().stream()
          .min(Comparator.comparingInt(example -> example.text().length()))
          .ifPresent(example -> rehearsal.search(puzzle, example));
    }
    rehearsal.run("", "new rehearsed");
    rehearsal.run("1 2", "solve rehearsed --plugin Rehearsed.java");
    rehearsal.run("1 2", "explore rehearsed - --plugin Rehearsed.java --format json");
    Files.writeString(rehearsal.folder.resolve("statespace.toml"), "timeout = '1s'\nthreads = 1\n");
    rehearsal.run("", "list");
    rehearsal.run("", "--help");
    loadPlugins();
    Class.forName("dev.statespace.cli.Main");
    Cli.runAndExit(new String[] {"--version"});
  }

  /** One class that the archive lacks has the JVM open every jar before its own. */
  private static void loadPlugins() throws IOException, ReflectiveOperationException {
    List<Class<?>> types =
        new ArrayList<>(
            List.of(PatternDatabase.class, Checker.class, Explorer.class, Configuration.class));
    Catalog.installed().entries().forEach(entry -> types.add(entry.getClass()));
    Set<String> jars = new HashSet<>();
    for (Class<?> type : types) {
      jars.add(type.getProtectionDomain().getCodeSource().getLocation().toString());
    }
    for (String jar : jars) {
      try (ZipFile zip = new ZipFile(new File(URI.create(jar)))) {
        for (String name : zip.stream().map(ZipEntry::getName).toList()) {
          if (name.endsWith(".class") && !name.contains("-")) {
            String type = name.substring(0, name.lastIndexOf('.')).replace('/', '.');
            Class.forName(type, false, Rehearsal.class.getClassLoader());
          }
        }
      }
    }
  }

  private void search(Puzzle puzzle, Example example) {
    String label = puzzle.name() + ":" + example.options();
    String solve = "solve " + label + " --max-expansions 200";
    run(example.text(), solve);
    run(example.text(), solve + " --format=json");
    run(example.text(), solve + " --format=steps");
    run(example.text(), solve + " --count");
    for (SearchStrategy strategy : Catalog.installed().strategies()) {
      run(example.text(), solve + " --strategy " + strategy.name());
    }
  }

  private void run(String input, String line) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    var in = new ByteArrayInputStream(input.getBytes(UTF_8));
    Cli.run(new Terminal(in, nowhere, nowhere, folder, true), line.split(" ", -1));
  }
}
