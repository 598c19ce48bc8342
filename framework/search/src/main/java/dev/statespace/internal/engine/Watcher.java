package dev.statespace.internal.engine;

import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.internal.space.CallerException;
import dev.statespace.internal.space.Space;
import org.jspecify.annotations.Nullable;

/**
 * Passes a strategy's events to the caller's listener, with states in place of handles.
 *
 * @param <S> the type of the states
 */
public final class Watcher<S extends State> {
  private final SearchListener<S> listener;
  private final Space<S> space;
  private final boolean backward;

  Watcher(SearchListener<S> listener, Space<S> space, boolean backward) {
    this.listener = listener;
    this.space = space;
    this.backward = backward;
  }

  /** A root joins the frontier. */
  public void rooted(long state, double cost, double estimate, double priority) {
    listener.reached(node(state, cost, estimate, priority), null);
  }

  /** A successor joins the frontier. */
  public void reached(long state, long parent, double cost, double estimate, double priority) {
    listener.reached(node(state, cost, estimate, priority), space.stateOf(parent));
  }

  /** A state leaves the frontier. */
  public void expanded(long state, double cost, double estimate, double priority) {
    listener.expanded(node(state, cost, estimate, priority));
  }

  /** A state leaves the frontier unexpanded. */
  public void discarded(long state, double cost, double estimate, double priority) {
    listener.discarded(node(state, cost, estimate, priority));
  }

  /** An iteration begins. */
  public void restarted(double bound) {
    listener.restarted(bound);
  }

  private SearchListener.Node<S> node(long state, double cost, double estimate, double priority) {
    return new SearchListener.Node<>(space.stateOf(state), cost, estimate, priority, backward);
  }

  /** Calls the caller's code, and keeps what it throws from being blamed on the problem. */
  static void tell(Runnable event) {
    try {
      event.run();
    } catch (RuntimeException thrown) {
      throw new CallerException(thrown);
    }
  }

  /** The listener, with every call made through {@link #tell}. */
  record Guarded<S extends State>(SearchListener<S> listener) implements SearchListener<S> {
    @Override
    public void reached(Node<S> node, @Nullable S parent) {
      tell(() -> listener.reached(node, parent));
    }

    @Override
    public void expanded(Node<S> node) {
      tell(() -> listener.expanded(node));
    }

    @Override
    public void discarded(Node<S> node) {
      tell(() -> listener.discarded(node));
    }

    @Override
    public void restarted(double bound) {
      tell(() -> listener.restarted(bound));
    }
  }
}
