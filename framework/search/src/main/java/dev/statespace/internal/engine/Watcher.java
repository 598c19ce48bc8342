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

  /** An event about a state, which one of its methods then sends. */
  public Event at(
      long state, @Nullable Object object, double cost, double estimate, double priority) {
    return new Event(
        new SearchListener.Node<>(
            space.stateOf(state, object), cost, estimate, priority, backward));
  }

  /** An iteration begins. */
  public void restarted(double bound) {
    listener.restarted(bound);
  }

  /** Something that happens to a state. */
  public final class Event {
    private final SearchListener.Node<S> node;

    private Event(SearchListener.Node<S> node) {
      this.node = node;
    }

    /** It joins the frontier as a root. */
    public void rooted() {
      listener.reached(node, null);
    }

    /** It joins the frontier as a successor. */
    public void reachedFrom(long parent, @Nullable Object object) {
      listener.reached(node, space.stateOf(parent, object));
    }

    /** It is dropped for another. */
    public void dominatedBy(long better, @Nullable Object object) {
      listener.dominated(node, space.stateOf(better, object));
    }

    /** It leaves the frontier. */
    public void expanded() {
      listener.expanded(node);
    }

    /** It leaves the frontier unexpanded. */
    public void discarded() {
      listener.discarded(node);
    }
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
    public void dominated(Node<S> node, S by) {
      tell(() -> listener.dominated(node, by));
    }

    @Override
    public void restarted(double bound) {
      tell(() -> listener.restarted(bound));
    }
  }
}
