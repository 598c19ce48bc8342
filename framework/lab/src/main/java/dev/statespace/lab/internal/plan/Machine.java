package dev.statespace.lab.internal.plan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the cells are measured on.
 *
 * @param cpu the processor's model
 * @param cores how many this JVM may use
 * @param os the operating system and the architecture
 * @param jvm the JVM's name and version
 * @param flags the flags that a worker inherits
 */
public record Machine(String cpu, int cores, String os, String jvm, List<String> flags) {
  /** This machine. */
  public static Machine describe(List<String> flags) {
    return new Machine(
        fromProc("cpuinfo", "model name")
            .or(() -> Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER")))
            .orElse(System.getProperty("os.arch")),
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
        System.getProperty("java.vm.name") + " " + Runtime.version(),
        flags);
  }

  /** One line for a person. */
  public String summary() {
    return cpu + ", " + cores + (cores == 1 ? " core, " : " cores, ") + os + ", " + jvm;
  }

  /** A value in one of Linux's files of {@code key: value} lines; empty on other systems. */
  public static Optional<String> fromProc(String file, String key) {
    try (Stream<String> lines = Files.lines(Path.of("/proc", file), ISO_8859_1)) {
      return lines
          .filter(line -> line.startsWith(key))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst();
    } catch (IOException notLinux) {
      return Optional.empty();
    }
  }
}
