package dev.statespace.internal.space;

import java.util.NoSuchElementException;
import java.util.Set;

/** The engine's own code failed, so no problem or heuristic is to be blamed. */
public final class EngineFailure extends IllegalStateException {
  private static final String ENGINE = "dev.statespace.internal.";

  /** The engine calls these on its own arrays. Other parts of the JDK may be a user's lambda. */
  private static final Set<String> ARRAY_HELPERS = Set.of("java.lang.System", "java.util.Arrays");

  /** Wraps what the engine threw. */
  public EngineFailure(Throwable cause) {
    super(
        "statespace itself failed: "
            + cause
            + "\nThis is a bug in statespace, unless Checker finds a fault in the problem.",
        cause);
  }

  /**
   * Whether the engine threw this by accident. It refuses an argument on purpose, and a null or an
   * endless recursion is more likely a plugin's.
   */
  public static boolean explains(Throwable thrown) {
    boolean accident =
        thrown instanceof IndexOutOfBoundsException
            || thrown instanceof NegativeArraySizeException
            || thrown instanceof ArithmeticException
            || thrown instanceof NoSuchElementException;
    StackTraceElement callee = null;
    for (StackTraceElement frame : thrown.getStackTrace()) {
      String type = frame.getClassName();
      if (type.startsWith(ENGINE)) {
        callee = frame;
      } else if (callee == null && !ARRAY_HELPERS.contains(type)) {
        return false;
      } else if (callee != null) {
        // A problem may add any move, but a strategy can hand the kit a node that does not exist.
        boolean calledByUs = type.startsWith("dev.statespace.") || type.startsWith("java.");
        return accident && (calledByUs || callee.getMethodName().equals("add"));
      }
    }
    return false;
  }
}
