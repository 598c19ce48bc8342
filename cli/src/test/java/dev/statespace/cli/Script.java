package dev.statespace.cli;

import dev.statespace.cli.Shell.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs shell scripts, in which {@code $STATESPACE} is the launcher. */
final class Script {
  static final Path LAUNCHER = Path.of("statespace").toAbsolutePath();

  private Script() {}

  static ProcessBuilder prepare(Path folder, String script) {
    ProcessBuilder process = new ProcessBuilder("sh", "-ec", script).directory(folder.toFile());
    process.environment().put("STATESPACE", LAUNCHER.toString());
    process.environment().put("COUNTING", Fixtures.COUNTING.toString());
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    // Maven is in the middle of building this very checkout.
    process.environment().put("STATESPACE_NO_BUILD", "1");
    return process;
  }

  static Outcome run(Path folder, String script) throws IOException, InterruptedException {
    Path out = Files.createTempFile(folder, "out", "");
    Path err = Files.createTempFile(folder, "err", "");
    Process process =
        prepare(folder, script).redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      process.getOutputStream().close();
      return new Outcome(process.waitFor(), Files.readString(out), Files.readString(err));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }
}
