package dev.statespace.lab.internal.worker;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.OperatingSystemMXBean;
import com.sun.management.VMOption;
import com.sun.management.VMOption.Origin;
import dev.statespace.lab.internal.plan.CodeLocations;
import dev.statespace.lab.internal.plan.Conditions;
import dev.statespace.lab.internal.plan.Machine;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How to start a worker.
 *
 * @param tuning flags for the heap, the collector and the compilers, which results record
 * @param plumbing flags that do not bear on a measurement
 */
public record WorkerCommand(List<String> tuning, List<String> plumbing) {
  private static final long SMALLEST_HEAP = 16L << 20;

  /** What a worker takes beside its heap, as measured: classes, threads and the JIT's work. */
  private static final long JVM_OVERHEAD = 96L << 20;

  private static final Pattern FROM_A_FLAGS_FILE = Pattern.compile("[+-](?!D|X)[A-Z]\\w+|\\w+=.*");
  private static final Pattern TUNING = Pattern.compile("-X(m[sxn]|ss|X:|int).*|-ea");
  private static final Pattern PLUMBING =
      Pattern.compile("-(-|D|Xshare:(auto|off)|Xlog:disable|XX:SharedArchiveFile=).*");

  /** These write files, hold a port, give up speed for a quick start, or have been read already. */
  private static final Pattern NOT_INHERITED =
      Pattern.compile(
          "-XX:.?(ArchiveClassesAtExit|AutoCreateSharedArchive|DumpLoadedClassList"
              + "|Flags=|StartFlightRecording|TieredStopAtLevel).*|-Dcom\\.sun\\.management.*");

  /** Workers that are tuned as this JVM is, so that their times are the ones to expect of it. */
  public static WorkerCommand likeThisJvm() {
    List<String> tuning = new ArrayList<>();
    List<String> plumbing = new ArrayList<>();
    for (String given : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
      // The JVM lists the lines of a -XX:Flags file first, as they are written there.
      String flag = FROM_A_FLAGS_FILE.matcher(given).matches() ? "-XX:" + given : given;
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

  ProcessBuilder toProcess(Conditions settings) {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(plumbing);
    words.addAll(tuning);
    Optional<Long> heap = settings.heap().or(WorkerCommand::heapThatFits);
    if (heap.isPresent()) {
      // A first heap larger than the limit would stop the JVM from starting.
      words.removeIf(flag -> flag.matches("-Xm[snx].*|-XX:(Initial|Min)HeapSize=.*"));
      words.add("-Xmx" + (heap.get() >> 20) + "m");
    }
    words.addAll(List.of("-cp", CodeLocations.ofThisJvm(), WorkerMain.class.getName()));
    ProcessBuilder process = new ProcessBuilder(words);
    // Their flags are among this JVM's, and those that should be inherited are above.
    process
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    return process;
  }

  /**
   * A smaller heap than this JVM's, if the memory has no room for that beside this JVM. A container
   * would otherwise kill one of the two. A size that the user gave is left alone.
   */
  private static Optional<Long> heapThatFits() {
    HotSpotDiagnosticMXBean flags =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    if (flags == null || flags.getVMOption("MaxHeapSize").getOrigin() != Origin.ERGONOMIC) {
      return Optional.empty();
    }
    VMOption told = flags.getVMOption("MaxRAM");
    long room =
        told.getOrigin() == Origin.DEFAULT
            ? ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize()
            : Long.parseLong(told.getValue());
    room -= residentBytes() + JVM_OVERHEAD;
    return room < Runtime.getRuntime().maxMemory()
        ? Optional.of(Math.max(room, SMALLEST_HEAP))
        : Optional.empty();
  }

  private static long residentBytes() {
    return Machine.fromProc("self/status", "VmRSS")
        .map(size -> Long.parseLong(size.replace(" kB", "")) << 10)
        .orElse(Runtime.getRuntime().totalMemory());
  }
}
