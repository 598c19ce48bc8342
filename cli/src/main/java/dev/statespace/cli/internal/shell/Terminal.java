package dev.statespace.cli.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.UsageException;
import dev.statespace.internal.json.Json;
import dev.statespace.internal.wording.SafeText;
import dev.statespace.plugin.Named;
import dev.statespace.text.Input;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A command's surroundings: the three streams and the working folder. Results go to standard
 * output, in UTF-8 and at once; messages and progress go to standard error. Any thread may write.
 */
public final class Terminal {
  /** A longer progress line would wrap, and could not be overwritten. */
  private static final int PROGRESS_WIDTH = 79;

  private final InputStream in;
  private final OutputStream out;
  private final OutputStream err;
  private final Path folder;
  private final boolean interactive;
  private final List<Named> inUse = new ArrayList<>();
  private @Nullable Input standardInput;
  private volatile boolean awaitingInput;
  private int progressLength;
  private boolean thisProcess;
  private volatile boolean writing;
  private volatile boolean active;

  /**
   * Surroundings of the caller's choosing.
   *
   * @param interactive whether a person is watching standard error
   */
  public Terminal(
      InputStream in, OutputStream out, OutputStream err, Path folder, boolean interactive) {
    this.in = in;
    this.out = out;
    this.err = err;
    this.folder = folder;
    this.interactive = interactive;
  }

  /** This process's own. Java cannot tell whether standard error is a terminal; a launcher can. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is not in Java 17.
  public static Terminal system() {
    String told = System.getProperty("statespace.terminal");
    Terminal terminal =
        new Terminal(
            new FileInputStream(FileDescriptor.in),
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            Path.of(""),
            told == null ? System.console() != null : told.equals("true"));
    terminal.thisProcess = true;
    return terminal;
  }

  /** Whether the command has the process to itself, and so may end it. */
  boolean isThisProcess() {
    return thisProcess;
  }

  /** Whether there was output or progress since the last call, or a write awaits its reader. */
  boolean showsLife() {
    boolean alive = active || writing;
    active = false;
    return alive;
  }

  /** Whether progress is shown. */
  public boolean isInteractive() {
    return interactive;
  }

  /** A path that the user wrote, found from the working folder. */
  public Path path(String written) {
    try {
      return folder.resolve(written);
    } catch (InvalidPathException e) {
      throw new UsageException("'" + written + "' is not a path: " + e.getReason());
    }
  }

  /** Reads a file; {@code -} is standard input, which may be asked for more than once. */
  public Input read(String file) {
    if (!file.equals("-")) {
      return Input.of(path(file));
    }
    if (standardInput == null) {
      if (thisProcess && isInputClosed()) {
        throw new UsageException("standard input is closed; name a file to read");
      }
      awaitingInput = true;
      try {
        standardInput = Input.of("<stdin>", in);
      } finally {
        awaitingInput = false;
      }
    }
    return standardInput.copy();
  }

  /** A JVM that starts without descriptor 0 gives that number to the first file it keeps open. */
  private static boolean isInputClosed() {
    try {
      Path modules = Path.of(System.getProperty("java.home"), "lib", "modules");
      return Files.isSameFile(Path.of("/dev/fd/0"), modules);
    } catch (IOException noSuchDescriptors) {
      return false;
    }
  }

  /** Whether the command is reading standard input, which an interrupt does not end. */
  public boolean isAwaitingInput() {
    return awaitingInput;
  }

  /** Lets the text of standard input go, once a command has read all that it needs. */
  public void releaseInput() {
    standardInput = null;
  }

  /** Writes a result and a line break. */
  public void println(String line) {
    print(line + "\n");
  }

  /** Writes a result, with its control characters spelled out. */
  public void print(String text) {
    printVerbatim(SafeText.lines(text));
  }

  /**
   * Writes a whole file's text, which is for a program to read.
   *
   * @throws OutputFailed if the pipe is closed or the disk is full
   */
  public synchronized void printVerbatim(String text) {
    clearProgress();
    try {
      write(out, text);
    } catch (IOException e) {
      throw new OutputFailed(e);
    }
  }

  private void write(OutputStream stream, String text) throws IOException {
    writing = true;
    try {
      stream.write(text.getBytes(UTF_8));
      stream.flush();
    } finally {
      active = true;
      writing = false;
    }
  }

  private void writeError(String text) {
    try {
      write(err, text);
    } catch (IOException nowhereToSaySo) {
      // The results may still have a reader.
    }
  }

  /** Writes one JSON object on a line. Values are maps, lists, strings, numbers, booleans, null. */
  public void printJson(Map<String, ? extends @Nullable Object> fields) {
    printVerbatim(Json.write(fields) + "\n");
  }

  /** Writes a line to standard error. */
  public synchronized void note(String message) {
    clearProgress();
    writeError(SafeText.lines(message) + "\n");
  }

  /** Writes a warning to standard error. */
  public void warn(String message) {
    note("warning: " + message);
  }

  /** Shows a line, on a terminal only, until anything else is written. */
  public synchronized void progress(String line) {
    active = true;
    if (interactive) {
      String safe = SafeText.line(line);
      String shown = safe.substring(0, Math.min(safe.length(), PROGRESS_WIDTH));
      writeError("\r" + shown + " ".repeat(Math.max(0, progressLength - shown.length())));
      progressLength = Math.max(progressLength, shown.length());
    }
  }

  /** Removes the progress line. */
  public synchronized void clearProgress() {
    if (progressLength > 0) {
      writeError("\r" + " ".repeat(progressLength) + "\r");
      progressLength = 0;
    }
  }

  /** Notes a puzzle, strategy or heuristic that is at work, so that a failure can name it. */
  public synchronized void using(Named named) {
    inUse.add(named);
  }

  /** What was noted by {@link #using}. */
  public synchronized List<Named> inUse() {
    return List.copyOf(inUse);
  }
}
