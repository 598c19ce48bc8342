package dev.statespace.lab.replay;

import dev.statespace.ProblemException;
import dev.statespace.State;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a problem's states are shown: as places on a board, as vertices, or as pictures. */
interface Scene<S extends State> {
  /** Calls a problem's own code, so that a failure is blamed on the problem. */
  static <T> T ask(Object subject, Supplier<T> call) {
    try {
      return call.get();
    } catch (ProblemException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new ProblemException("the problem failed to draw " + subject + ": " + e, e);
    }
  }

  /** How many events of a search are worth showing this way. */
  default int defaultEvents() {
    return 50_000;
  }

  /** Writes what the page needs to show a state. */
  void describe(S state, Tape tape);

  /** Writes what the page needs to show how a state was come to. */
  default void describeMove(@Nullable S previous, String action, S state, Tape tape) {}

  /** What the page's scene of the same kind reads, once every search has been recorded. */
  Map<String, Object> data();
}
