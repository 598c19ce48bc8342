package dev.statespace.internal.strategy.further;

import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.kit.Run;
import org.jspecify.annotations.Nullable;

/**
 * Tells the caller's listener, if there is one, what the kit cannot see: a frontier of the
 * strategy's own, and the states that it forgets.
 */
final class Narrator<S extends State> {
  /** A state as a strategy holds it. */
  interface Subject<S extends State> {
    /** The same, as a listener sees it. */
    SearchListener.Node<S> view(Run<S> run);
  }

  private final Run<S> run;
  private final @Nullable SearchListener<S> listener;

  Narrator(Run<S> run) {
    this.run = run;
    listener = run.listener().orElse(null);
  }

  /** It joins the frontier, or comes back to it. A root has no parent. */
  void reached(Subject<S> node, @Nullable Subject<S> parent) {
    if (listener != null) {
      listener.reached(node.view(run), parent == null ? null : parent.view(run).state());
    }
  }

  void expanded(Subject<S> node) {
    if (listener != null) {
      listener.expanded(node.view(run));
    }
  }

  void discarded(Subject<S> node) {
    if (listener != null) {
      listener.discarded(node.view(run));
    }
  }
}
