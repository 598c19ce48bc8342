package dev.statespace.internal.explore.memory;

import dev.statespace.State;
import dev.statespace.internal.explore.layers.Copies;
import dev.statespace.internal.explore.layers.Cursor;
import dev.statespace.packed.Packed;
import dev.statespace.packed.Wide;
import java.util.ArrayList;
import java.util.List;

/** Picks a few states: the lowest of packed ones, as a sorted file would, or else the first. */
final class Lowest<S extends State> {
  private final List<S> kept = new ArrayList<>();
  private final int most;

  Lowest(int most) {
    this.most = most;
  }

  /** Considers a state, and says whether a later one could still be picked. */
  boolean offer(S state) {
    int place = kept.size();
    while (place > 0 && isBelow(state, kept.get(place - 1))) {
      place--;
    }
    if (place < most) {
      kept.add(place, state);
      if (kept.size() > most) {
        kept.remove(most);
      }
    }
    return kept.size() < most || isPacked(state);
  }

  /** Offers a packed state, and makes an object of it only if it is picked. */
  static void offerPacked(Lowest<Packed> lowest, long state) {
    List<Packed> kept = lowest.kept;
    if (kept.size() < lowest.most
        || (!kept.isEmpty() && Long.compareUnsigned(state, kept.get(kept.size() - 1).bits()) < 0)) {
      lowest.offer(new Packed(state));
    }
  }

  List<S> states() {
    return kept;
  }

  private static boolean isBelow(State state, State other) {
    return isPacked(state) && Cursor.compare(Copies.wordsOf(state), Copies.wordsOf(other)) < 0;
  }

  private static boolean isPacked(State state) {
    return state instanceof Packed || state instanceof Wide;
  }
}
