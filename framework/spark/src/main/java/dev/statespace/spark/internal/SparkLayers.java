package dev.statespace.spark.internal;

import dev.statespace.State;
import dev.statespace.internal.explore.layers.Layer;
import dev.statespace.internal.explore.layers.LayerStore;
import dev.statespace.internal.explore.layers.Scout;
import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.internal.explore.layers.WordRules;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/**
 * LayerStore on a cluster. A state stays in its partition until the cluster grows, so only new
 * candidates are shuffled, and the driver sees nothing but counts and a few samples.
 */
final class SparkLayers<S extends State> implements LayerStore<S> {
  private final WordRules<S> rules;
  private final Connection connection;
  private final Watch watch;
  private final int samples;
  private final boolean forgetsOldLayers;
  private final Scout<S> scout;
  private int depth;
  private Steps steps;
  private Shards forward;
  private List<long[]> lowest = List.of();

  SparkLayers(
      WordRules<S> rules, Blueprint blueprint, Connection connection, Watch watch, int samples) {
    this.rules = rules;
    this.connection = connection;
    this.watch = watch;
    this.samples = samples;
    this.scout = new Scout<>(rules, watch);
    this.steps = new Steps(connection.context().broadcast(blueprint), connection.partitions());
    this.forgetsOldLayers = LayerStore.isUndirectedAndConnected(rules.problem());
    this.forward = shards(rules.width(), forgetsOldLayers);
  }

  @Override
  public long begin() {
    return step(steps.starts(connection.context().parallelize(List.of(0), 1))).states();
  }

  @Override
  public Layer advance() {
    scout.tryDownTo(depth++);
    spreadOver(connection.partitions());
    return step(steps.successors(forward.rdd()));
  }

  @Override
  public List<S> deepest(int most) {
    return lowest.stream().limit(most).map(rules::view).toList();
  }

  /** A second layered search, from the goals against all the moves, partitioned by target. */
  @Override
  public long countSolvable() {
    try (Shards moves = shards(2 * rules.width(), false);
        Shards backward = shards(rules.width(), false)) {
      moves.receive(steps.moves(forward.rdd()), 0);
      long solvable = 0;
      long layer = backward.receive(steps.goals(forward.rdd()), 0).step().states();
      while (layer > 0) {
        solvable += layer;
        layer =
            backward.receive(steps.predecessors(backward.rdd(), moves.rdd()), 0).step().states();
      }
      return solvable;
    }
  }

  @Override
  public void close() {
    forward.close();
  }

  /** Executors register some time after the search begins, while its layers are still small. */
  private void spreadOver(int partitions) {
    if (partitions > steps.partitions()) {
      try (Shards fewer = forward) {
        steps = new Steps(steps.blueprint(), partitions);
        forward = shards(rules.width(), forgetsOldLayers);
        forward.receive(steps.states(fewer.rdd(), false), 0);
        forward.receive(steps.states(fewer.rdd(), true), 0);
      }
    }
  }

  private Layer step(JavaRDD<Tuple2<Integer, Parcel>> sent) {
    ShardSummary summary = forward.receive(sent, samples);
    if (summary.step().states() > 0) {
      lowest = summary.lowest();
    }
    return summary.step();
  }

  private Shards shards(int width, boolean forgetsOldLayers) {
    return new Shards(connection, watch, steps.partitions(), width, forgetsOldLayers);
  }
}
