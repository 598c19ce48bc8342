package dev.statespace.cli.internal.command;

import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Installation;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.internal.files.WholeFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code statespace new}. */
@Command(
    description = "Write a working plugin to edit. Nothing is overwritten.",
    footer = {
      "",
      "Examples:",
      "  statespace new river            writes River.java",
      "  statespace new river --maven    writes the project river/"
    })
public final class NewCommand implements Subcommand {
  @Parameters(paramLabel = "NAME", description = "The new puzzle's name, such as river.")
  String name = "";

  @Option(names = "--maven", description = "Write a Maven project with tests, in a folder NAME.")
  boolean maven;

  @Override
  public int run(Terminal terminal) {
    if (!name.matches("[A-Za-z0-9][A-Za-z0-9_-]{0,63}")) {
      throw new UsageException(
          "expected a name of up to 64 ASCII letters, digits, hyphens and underscores, found '"
              + name
              + "'");
    }
    Scaffold scaffold = new Scaffold(name);
    String target = maven ? name : scaffold.fileName();
    try {
      if (maven) {
        writeProject(terminal.path(target), scaffold.project(), Installation.repository());
      } else {
        WholeFile.create(terminal.path(target), scaffold.source());
      }
    } catch (FileAlreadyExistsException e) {
      throw new UsageException(target + " exists already, and is left as it is");
    } catch (IOException e) {
      throw WholeFile.failure(target, e);
    }
    terminal.print(nextSteps(target));
    return ExitCode.OK;
  }

  private static void writeProject(Path folder, Map<String, String> files, Path libraries)
      throws IOException {
    if (!Files.isDirectory(libraries)) {
      throw new UsageException(
          "--maven needs the libraries in " + libraries + ", which is missing");
    }
    Files.createDirectory(folder);
    try (Stream<Path> tree = Files.walk(libraries)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        WholeFile.write(folder.resolve(file.getKey()), file.getValue());
      }
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        // By content: a copy would inherit the permissions of a read-only installation.
        Path copy = folder.resolve("repository").resolve(libraries.relativize(file));
        WholeFile.write(copy, out -> Files.copy(file, out));
      }
    } catch (IOException e) {
      // Half a project would be in the way of the next attempt.
      try (Stream<Path> written = Files.walk(folder)) {
        written.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
      throw e;
    }
  }

  private String nextSteps(String target) {
    String build = maven ? "  mvn -f " + name + "/pom.xml package\n" : "";
    String plugin = maven ? name + "/target/" + name + ".jar" : target;
    return """
        Wrote %1$s. Try it, then make it your own:
        %2$s  echo 3 2 | statespace solve %3$s --plugin %4$s --format steps
          statespace check %3$s --plugin %4$s
        """
        .formatted(target, build, name, plugin);
  }
}
