package dev.statespace.internal;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** The names of a path's actions, in a list that keeps the actions themselves. It cannot change. */
public final class ActionNames extends AbstractList<String> implements RandomAccess {
  private final List<Object> actions;

  private final boolean repeat;

  /** Copies the list. */
  public ActionNames(List<Object> actions, boolean repeat) {
    this.repeat = repeat;
    this.actions = List.copyOf(actions);
  }

  /** Whether the rules list one of its moves twice, and it takes the second. */
  public boolean isRepeat() {
    return repeat;
  }

  public List<Object> actions() {
    return actions;
  }

  @Override
  public String get(int index) {
    return actions.get(index).toString();
  }

  @Override
  public int size() {
    return actions.size();
  }
}
