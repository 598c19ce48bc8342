package dev.statespace.cli.internal.shell;

/** How the program ends. */
public final class ExitCode {
  /** Every instance was answered. */
  public static final int OK = 0;

  /** A check found a fault, or a comparison a wrong or disputed answer. */
  public static final int FAULT = 1;

  /** Bad usage or input. */
  public static final int USAGE = 2;

  /** A limit was reached. */
  public static final int LIMIT = 3;

  /** A plugin or the program failed. */
  public static final int FAILURE = 70;

  /** Ctrl-C. */
  public static final int INTERRUPTED = 130;

  /** The reader of standard output went away. A shell reports the same for SIGPIPE. */
  public static final int CLOSED_PIPE = 141;

  private ExitCode() {}
}
