package dev.statespace.internal.engine;

import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.internal.space.CallerException;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Costs;
import java.util.OptionalLong;

/** Passes an algorithm's events to the caller's listener, as states and plain numbers. */
public final class Watcher {
  private final Typed<?> typed;
  private final Costs costs;
  private final boolean backward;

  <S extends State> Watcher(
      SearchListener<S> listener, Space<S> space, Costs costs, boolean backward) {
    typed = new Typed<>(listener, space);
    this.costs = costs;
    this.backward = backward;
  }

  /** A root joins the frontier. */
  public void rooted(long state, long cost, long estimate, double priority) {
    typed.reached(this, state, cost, estimate, priority, OptionalLong.empty());
  }

  /** A successor joins the frontier. */
  public void reached(long state, long parent, long cost, long estimate, double priority) {
    typed.reached(this, state, cost, estimate, priority, OptionalLong.of(parent));
  }

  /** A state leaves the frontier. */
  public void expanded(long state, long cost, long estimate, double priority) {
    typed.expanded(this, state, cost, estimate, priority);
  }

  /** A state leaves the frontier unexpanded. */
  public void discarded(long state, long cost, long estimate, double priority) {
    typed.discarded(this, state, cost, estimate, priority);
  }

  /** An iteration begins. */
  public void restarted(long bound) {
    tell(() -> typed.listener().restarted(costs.decode(bound)));
  }

  /** Calls the caller's code, and keeps what it throws from being blamed on the problem. */
  static void tell(Runnable event) {
    try {
      event.run();
    } catch (RuntimeException thrown) {
      throw new CallerException(thrown);
    }
  }

  private record Typed<S extends State>(SearchListener<S> listener, Space<S> space) {
    void reached(
        Watcher watcher, long state, long g, long h, double priority, OptionalLong parent) {
      SearchListener.Node<S> node = node(watcher, state, g, h, priority);
      S from = parent.isPresent() ? space.stateOf(parent.getAsLong()) : null;
      tell(() -> listener.reached(node, from));
    }

    void expanded(Watcher watcher, long state, long g, long h, double priority) {
      SearchListener.Node<S> node = node(watcher, state, g, h, priority);
      tell(() -> listener.expanded(node));
    }

    void discarded(Watcher watcher, long state, long g, long h, double priority) {
      SearchListener.Node<S> node = node(watcher, state, g, h, priority);
      tell(() -> listener.discarded(node));
    }

    private SearchListener.Node<S> node(
        Watcher watcher, long state, long g, long h, double priority) {
      Costs costs = watcher.costs;
      return new SearchListener.Node<>(
          space.stateOf(state), costs.decode(g), costs.decode(h), priority, watcher.backward);
    }
  }
}
