package dev.statespace.cli.internal.shell;

import java.io.IOException;
import java.util.Locale;

/** Standard output cannot be written, so there is no point in going on. */
public final class OutputFailed extends RuntimeException {
  OutputFailed(IOException cause) {
    super(cause.getMessage(), cause);
  }

  /** Whether the reader left, as {@code head} does. Java tells that only in the message. */
  public boolean isClosedPipe() {
    return String.valueOf(getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
  }
}
