package dev.statespace.spark.internal;

import dev.statespace.internal.explore.layers.Watch;
import java.util.Collections;
import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/**
 * The shards of one layered search, one to a partition.
 *
 * <p>Each step is checkpointed to the shared folder, and the step before it is then dropped. So the
 * lineage is never longer than one step, and a lost executor costs at most that step.
 */
final class Shards implements AutoCloseable {
  private final Connection connection;
  private final Watch watch;
  private final boolean forgetsOldLayers;
  private JavaRDD<Shard> current;

  Shards(Connection connection, Watch watch, int partitions, int width, boolean forgetsOldLayers) {
    this.connection = connection;
    this.watch = watch;
    this.forgetsOldLayers = forgetsOldLayers;
    List<Shard> empty = Collections.nCopies(partitions, Shard.empty(width));
    this.current = connection.context().parallelize(empty, partitions);
  }

  JavaRDD<Shard> rdd() {
    return current;
  }

  /** Delivers parcels, and makes their new states the deepest layer. */
  ShardSummary receive(JavaRDD<Tuple2<Integer, Parcel>> sent, int samples) {
    // An Integer's hash is itself, so each parcel reaches the partition that it names.
    JavaRDD<Parcel> delivered =
        JavaPairRDD.fromJavaRDD(sent)
            .partitionBy(new HashPartitioner(current.getNumPartitions()))
            .values();
    boolean forgets = forgetsOldLayers;
    JavaRDD<Shard> next =
        current.zipPartitions(
            delivered,
            (own, parcels) -> List.of(Shard.sole(own).receive(parcels, forgets)).iterator());
    next.persist(StorageLevel.MEMORY_AND_DISK());
    next.checkpoint();
    JavaRDD<ShardSummary> summaries = next.map(shard -> ShardSummary.of(shard, samples));
    ShardSummary summary =
        connection.await(watch, () -> summaries.reduce((one, other) -> one.plus(other, samples)));
    delivered.rdd().cleanShuffleDependencies(false);
    close();
    current = next;
    return summary;
  }

  /** Frees the cached shards and their checkpoint. */
  @Override
  public void close() {
    connection.discard(current);
  }
}
