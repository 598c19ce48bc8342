package dev.statespace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.cli.internal.Cli;
import dev.statespace.cli.internal.shell.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs command lines in this JVM, in a working folder of the test's choosing. */
public record Shell(Path folder, String input, boolean interactive) {
  /** The exit code, standard output and standard error. */
  public record Outcome(int code, String out, String err) {
    public List<String> lines() {
      return out.lines().toList();
    }
  }

  public static Shell in(Path folder) {
    return new Shell(folder, "", false);
  }

  public Shell stdin(String text) {
    return new Shell(folder, text, interactive);
  }

  public Shell onTerminal() {
    return new Shell(folder, input, true);
  }

  /** Writes a file in the working folder. */
  public Shell file(String name, String text) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs a line whose words are separated by single spaces. */
  public Outcome line(String line) {
    return run(line.isEmpty() ? new String[0] : line.split(" ", -1));
  }

  public Outcome run(String... arguments) {
    var in = new ByteArrayInputStream(input.getBytes(UTF_8));
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int code = Cli.run(new Terminal(in, out, err, folder, interactive), arguments);
    return new Outcome(code, out.toString(UTF_8), err.toString(UTF_8));
  }
}
