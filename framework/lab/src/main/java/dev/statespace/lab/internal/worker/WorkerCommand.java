package dev.statespace.lab.internal.worker;

import dev.statespace.lab.Settings;
import dev.statespace.lab.internal.plan.ClassPath;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How to start a worker.
 *
 * @param tuning flags for the heap, the collector and the compilers, which results record
 * @param plumbing flags that do not bear on a measurement
 */
public record WorkerCommand(List<String> tuning, List<String> plumbing) {
  private static final Pattern TUNING = Pattern.compile("-X(m[sxn]|ss|X:|int).*|-ea");
  private static final Pattern PLUMBING =
      Pattern.compile("-(D|Xshare:(auto|off)|Xlog:disable|XX:SharedArchiveFile=|-add-).*");

  /** These write files, hold a port, or give up speed for a quick start. */
  private static final Pattern NOT_INHERITED =
      Pattern.compile(
          "-XX:.?(ArchiveClassesAtExit|AutoCreateSharedArchive|DumpLoadedClassList"
              + "|StartFlightRecording|TieredStopAtLevel).*|-Dcom\\.sun\\.management.*");

  /** Workers that are tuned as this JVM is, so that their times are the ones to expect of it. */
  public static WorkerCommand likeThisJvm() {
    List<String> tuning = new ArrayList<>();
    List<String> plumbing = new ArrayList<>();
    for (String flag : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
      if (NOT_INHERITED.matcher(flag).matches()) {
        continue;
      }
      if (PLUMBING.matcher(flag).matches()) {
        plumbing.add(flag);
      } else if (TUNING.matcher(flag).matches()) {
        tuning.add(flag);
      }
    }
    return new WorkerCommand(tuning, plumbing);
  }

  ProcessBuilder toProcess(Settings settings) {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(plumbing);
    words.addAll(tuning);
    if (settings.heap().isPresent()) {
      // A first heap larger than the limit would stop the JVM from starting.
      words.removeIf(flag -> flag.matches("-Xm[snx].*|-XX:(Initial|Min)HeapSize=.*"));
      words.add("-Xmx" + (settings.heap().get() >> 20) + "m");
    }
    words.addAll(List.of("-cp", ClassPath.ofThisJvm(), WorkerMain.class.getName()));
    ProcessBuilder process = new ProcessBuilder(words);
    // Their flags are among this JVM's, and those that should be inherited are above.
    process
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    return process;
  }
}
