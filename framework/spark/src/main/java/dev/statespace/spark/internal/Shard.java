package dev.statespace.spark.internal;

import dev.statespace.internal.explore.layers.Cursor;
import dev.statespace.internal.explore.layers.Difference;
import dev.statespace.internal.explore.layers.Layer;
import dev.statespace.internal.explore.layers.Union;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * One partition's share of the search. It never moves: new states come to it.
 *
 * @param deepest its states of the deepest layer
 * @param older its states of those earlier layers that a new state could be in
 * @param step its share of the counts of the step that made the deepest layer
 */
record Shard(Block deepest, Block older, Layer step) implements Serializable {
  static Shard empty(int width) {
    return new Shard(Block.empty(width), Block.empty(width), Layer.NOTHING);
  }

  /** A partition's one shard. Reading on to the end lets Spark release its lock on the block. */
  static Shard sole(Iterator<Shard> partition) {
    Shard shard = partition.next();
    if (partition.hasNext()) {
      throw new IllegalStateException("a partition holds more than one shard");
    }
    return shard;
  }

  /** The shard one layer on, whose deepest states are the new ones in the parcels. */
  Shard receive(Iterator<Parcel> parcels, boolean forgetsOldLayers) {
    List<Cursor> candidates = new ArrayList<>();
    long moves = 0;
    long goals = 0;
    while (parcels.hasNext()) {
      Parcel parcel = parcels.next();
      candidates.add(parcel.block().open());
      moves += parcel.moves();
      goals += parcel.goals();
    }
    int width = deepest.width();
    Block fresh =
        Block.of(width, Difference.of(Union.of(candidates), deepest.open(), older.open()));
    Block kept =
        forgetsOldLayers
            ? deepest
            : Block.of(width, Union.of(List.of(deepest.open(), older.open())));
    return new Shard(fresh, kept, new Layer(fresh.states(), moves, goals));
  }
}
