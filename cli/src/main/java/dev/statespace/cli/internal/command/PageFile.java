package dev.statespace.cli.internal.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.internal.files.WholeFile;
import dev.statespace.lab.replay.Recording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Where a replay's page goes. A slip in {@code --out} must not cost the user a file. */
final class PageFile {
  private static final int BYTES_TO_RECOGNISE_HTML = 256;

  private final Terminal terminal;
  private final String name;

  /** Refuses now, before any search, a place that the page should not be written to. */
  PageFile(Terminal terminal, String name, String input) {
    this.terminal = terminal;
    this.name = name;
    Path page = terminal.path(name);
    if (name.equals("-")) {
      return;
    }
    if (Files.isDirectory(page)) {
      throw refusal("is a folder; name a file, such as replay.html");
    }
    try {
      if (Files.isRegularFile(page) && !input.equals("-") && isSame(page, terminal.path(input))) {
        throw refusal("is the input; name another file");
      }
      // This also guards what the puzzle reads beside its input, and plugins and configuration.
      if (Files.isRegularFile(page) && !isEmptyOrHtml(page)) {
        throw refusal("exists and is not an HTML page; name another file, or delete it first");
      }
    } catch (IOException e) {
      throw WholeFile.failure(name, e);
    }
  }

  void write(Recording recording) {
    if (name.equals("-")) {
      terminal.print(recording.html());
      return;
    }
    try {
      recording.writeTo(terminal.path(name));
    } catch (IOException e) {
      throw WholeFile.failure(name, e);
    }
    terminal.note("wrote " + name);
  }

  private static boolean isSame(Path page, Path input) throws IOException {
    return Files.exists(input) && Files.isSameFile(page, input);
  }

  private static boolean isEmptyOrHtml(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(BYTES_TO_RECOGNISE_HTML), ISO_8859_1);
      return start.isEmpty() || start.toLowerCase(Locale.ROOT).matches("(?s).*<(!doctype )?html.*");
    }
  }

  private UsageException refusal(String why) {
    return new UsageException("--out: '" + name + "' " + why);
  }
}
