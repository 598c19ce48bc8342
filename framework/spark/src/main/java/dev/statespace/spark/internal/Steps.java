package dev.statespace.spark.internal;

import dev.statespace.internal.explore.layers.ReversedMoves;
import dev.statespace.internal.explore.layers.WordExpander;
import dev.statespace.internal.explore.layers.WordRules;
import java.io.Serializable;
import java.util.Iterator;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

/**
 * The map side of each kind of step: which states a shard expands, and into what. It is all that a
 * task's closure holds.
 *
 * @param blueprint the problem
 * @param partitions the number of shards
 */
record Steps(Broadcast<Blueprint> blueprint, int partitions) implements Serializable {
  /** The starts, which any one task can list. */
  JavaRDD<Tuple2<Integer, Parcel>> starts(JavaRDD<?> oneElement) {
    return oneElement.flatMap(
        unused -> {
          Block starts;
          synchronized (blueprint.value().lock()) {
            starts = Block.of(rules().width(), rules().starts());
          }
          return scatter(starts);
        });
  }

  /** The states of shards that were made for another number of partitions. */
  JavaRDD<Tuple2<Integer, Parcel>> states(JavaRDD<Shard> shards, boolean deepest) {
    return shards.flatMap(shard -> scatter(deepest ? shard.deepest() : shard.older()));
  }

  JavaRDD<Tuple2<Integer, Parcel>> successors(JavaRDD<Shard> shards) {
    return shards.flatMap(shard -> scatter(shard.deepest(), rules().successors(), rules().width()));
  }

  /** The goals among all the states of an exhausted search. */
  JavaRDD<Tuple2<Integer, Parcel>> goals(JavaRDD<Shard> shards) {
    return shards.flatMap(shard -> scatter(shard.older(), rules().goals(), rules().width()));
  }

  /** All the moves of an exhausted search, each sent to the owner of its target. */
  JavaRDD<Tuple2<Integer, Parcel>> moves(JavaRDD<Shard> shards) {
    return shards.flatMap(
        shard -> scatter(shard.older(), ReversedMoves.pairs(rules()), 2 * rules().width()));
  }

  /** The predecessors of the deepest layer, from the result of {@link #moves}. */
  JavaRDD<Tuple2<Integer, Parcel>> predecessors(JavaRDD<Shard> shards, JavaRDD<Shard> moves) {
    return shards.zipPartitions(
        moves,
        (own, pairs) -> {
          Block layer = Shard.sole(own).deepest();
          WordExpander sources =
              new ReversedMoves(layer.width(), Shard.sole(pairs).deepest().open());
          return scatter(layer, sources, layer.width());
        });
  }

  private WordRules<?> rules() {
    return blueprint.value().rules();
  }

  private Iterator<Tuple2<Integer, Parcel>> scatter(Block states) {
    return scatter(states, (state, sink) -> sink.accept(state), states.width());
  }

  private Iterator<Tuple2<Integer, Parcel>> scatter(
      Block states, WordExpander expander, int width) {
    return new Scatter(states, expander, blueprint.value().lock(), width, partitions);
  }
}
