package dev.statespace.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A finding in the making. Its evidence is drawn only if no fault of its kind was seen before. */
final class Fault {
  private static final int MAX_FRAMES = 5;
  private static final Pattern CHECKER = Pattern.compile(Fault.class.getPackageName() + "\\.[^.]+");
  private static final List<String> FRAMEWORK =
      List.of("java.", "jdk.", "dev.statespace.internal.", "dev.statespace.packed.");

  /** Takes the faults that are reported. */
  interface Sink {
    void add(Check check, String kind, Supplier<Finding> finding);
  }

  private final Check check;
  private final Sink log;
  private final String instance;
  private final String summary;
  private final List<Supplier<String>> evidence = new ArrayList<>();
  private @Nullable String kind;

  Fault(Sink log, Check check, String instance, String summary) {
    this.log = log;
    this.check = check;
    this.instance = instance;
    this.summary = summary;
  }

  /** Runs a plugin's code, and gives what it threw. */
  static Optional<Throwable> thrownBy(Runnable plugin) {
    try {
      plugin.run();
      return Optional.empty();
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError thrown) {
      return Optional.of(thrown);
    }
  }

  /** Adds a labelled piece of evidence, of one line or several. */
  Fault with(String label, Supplier<String> text) {
    evidence.add(
        () -> {
          String value = text.get().stripTrailing();
          return label + (value.contains("\n") ? ":\n" + value.indent(2) : ": " + value + "\n");
        });
    return this;
  }

  /** Adds the plugin's lines from a stack trace. Faults thrown from one line are of one kind. */
  Fault thrownAt(Throwable thrown) {
    return kind(thrown.getClass().getName()).at("thrown at", thrown.getStackTrace());
  }

  Fault at(String label, StackTraceElement[] stack) {
    List<String> frames = new ArrayList<>();
    for (StackTraceElement frame : stack) {
      String type = frame.getClassName();
      boolean isChecker = CHECKER.matcher(type).matches();
      if (frames.size() == MAX_FRAMES || (isChecker && !frames.isEmpty())) {
        break;
      }
      if (!isChecker
          && !type.contains("$$Lambda")
          && FRAMEWORK.stream().noneMatch(type::startsWith)) {
        String line = frame.getFileName() + ":" + frame.getLineNumber();
        frames.add(type + "." + frame.getMethodName() + "(" + line + ")");
      }
    }
    return frames.isEmpty()
        ? this
        : kind(frames.get(0)).with(label, () -> String.join("\n", frames));
  }

  /** Faults of one check and kind are reported once. The kind is the remedy unless it is set. */
  Fault kind(String kind) {
    this.kind = kind;
    return this;
  }

  /** Reports the fault, with what will probably mend it. */
  void remedy(String remedy) {
    log.add(
        check,
        kind == null ? remedy : kind,
        () -> {
          String lines = evidence.stream().map(Supplier::get).collect(Collectors.joining());
          return new Finding(check, instance, summary, lines, remedy);
        });
  }
}
