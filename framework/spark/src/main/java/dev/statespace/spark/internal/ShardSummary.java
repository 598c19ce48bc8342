package dev.statespace.spark.internal;

import dev.statespace.internal.explore.layers.Cursor;
import dev.statespace.internal.explore.layers.Layer;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that the driver learns of a layer.
 *
 * @param step the counts
 * @param lowest a few of its states, in order
 */
record ShardSummary(Layer step, List<long[]> lowest) implements Serializable {
  static ShardSummary of(Shard shard, int most) {
    List<long[]> lowest = new ArrayList<>();
    Cursor states = shard.deepest().open();
    while (lowest.size() < most && states.next()) {
      lowest.add(states.state().clone());
    }
    return new ShardSummary(shard.step(), lowest);
  }

  ShardSummary plus(ShardSummary other, int most) {
    Stream<long[]> both = Stream.concat(lowest.stream(), other.lowest.stream());
    return new ShardSummary(
        step.plus(other.step), both.sorted(Cursor::compare).limit(most).toList());
  }
}
