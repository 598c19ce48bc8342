package dev.statespace.internal.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Labels with one resource, none of which dominates another: more of it always costs more. They are
 * kept in order, in short lists, and found by bisection. In a table it stands in for its group.
 */
class Staircase<T> extends Label<T> {
  private static final int LONGEST_FLIGHT = 256;

  private final List<List<Label<T>>> flights = new ArrayList<>();

  /** A search that goes by cost mostly meets labels that this dominates, or that top it. */
  private @Nullable Label<T> top;

  Staircase(Label<T> member) {
    super(member.path, member.group, member.hash, 0, 0, null);
  }

  /** As {@link Fronts#add}. */
  @Nullable Label<T> add(Label<T> label, double slack, BiConsumer<T, T> dropped) {
    Label<T> richest = top;
    if (richest == null) {
      flights.add(new ArrayList<>());
    } else if (richest.covers(label, slack)) {
      return richest;
    }
    int flight = flights.size() - 1;
    int step = flights.get(flight).size();
    if (richest != null && label.resource <= richest.resource) {
      flight = flightOf(label.resource);
      step = stepOf(label.resource, flights.get(flight));
      Label<T> above = flights.get(flight).get(step);
      if (above.covers(label, slack)) {
        return above;
      }
      step += above.resource == label.resource ? 1 : 0;
    }
    if (richest == null || label.resource >= richest.resource) {
      top = label;
    }
    List<Label<T>> steps = flights.get(flight);
    steps.add(step, label);
    evictBelow(label, flight, step, dropped);
    if (steps.size() > LONGEST_FLIGHT) {
      List<Label<T>> half = steps.subList(LONGEST_FLIGHT / 2, steps.size());
      flights.add(flight + 1, new ArrayList<>(half));
      half.clear();
    }
    return null;
  }

  private void evictBelow(Label<T> label, int flight, int step, BiConsumer<T, T> dropped) {
    for (int below = flight; below >= 0; below--) {
      List<Label<T>> steps = flights.get(below);
      int at = below == flight ? step : steps.size();
      for (; at > 0 && steps.get(at - 1).cost >= label.cost; at--) {
        dropped.accept(steps.remove(at - 1).path, label.path);
      }
      if (at > 0) {
        return;
      }
      if (steps.isEmpty()) {
        flights.remove(below);
      }
    }
  }

  /** The first flight that reaches so much of the resource. */
  private int flightOf(double resource) {
    int low = 0;
    for (int high = flights.size() - 1; low < high; ) {
      List<Label<T>> middle = flights.get((low + high) / 2);
      if (middle.get(middle.size() - 1).resource < resource) {
        low = (low + high) / 2 + 1;
      } else {
        high = (low + high) / 2;
      }
    }
    return low;
  }

  private int stepOf(double resource, List<Label<T>> steps) {
    int low = 0;
    for (int high = steps.size() - 1; low < high; ) {
      if (steps.get((low + high) / 2).resource < resource) {
        low = (low + high) / 2 + 1;
      } else {
        high = (low + high) / 2;
      }
    }
    return low;
  }
}
