package dev.statespace.internal.engine;

import dev.statespace.Limit;
import dev.statespace.State;
import dev.statespace.internal.Stop;
import dev.statespace.internal.space.Labeller;
import dev.statespace.internal.store.Fronts;
import dev.statespace.internal.store.Label;
import dev.statespace.internal.support.Workers;
import dev.statespace.kit.Candidate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The paths that are one move longer than a layer's, in the making. Threads extend blocks of the
 * layer, and deal the children into shards by their groups' hashes. Then they sieve a shard each.
 * Neither depends on the number of threads, and so the result does not.
 */
final class NextLayer<S extends State> {
  private static final int BLOCK = 256;
  private static final int ROUND = 16 * BLOCK;
  private static final int PATHS_A_SHARD = 1024;
  private static final int MOST_SHARDS = 32;

  /** Extends one path. */
  interface Step<S extends State> {
    void extend(Extender<S> extender, Walk walk, List<Walk> longer);
  }

  /** Some paths of the layer, with their children by shard. */
  private final class Block {
    final List<List<Label<Walk>>> children = new ArrayList<>();
    final Extender<S> extender;
    final int end;
    int next;
    int made;

    Block(int first, int end, Extender<S> extender) {
      next = first;
      this.end = end;
      this.extender = extender;
      for (int shard = 0; shard < shards; shard++) {
        children.add(new ArrayList<>(2 * (end - first) / shards));
      }
    }

    void extend(Step<S> step) {
      List<Walk> longer = new ArrayList<>();
      int at = next;
      while (at < end && !run.meter.isDue()) {
        step.extend(extender, (Walk) layer.get(at++), longer);
      }
      for (Walk walk : longer) {
        Label<Walk> label = labeller.label(walk, walk.object, walk.cost, walk.moves);
        children.get((label.hash >>> 26) & (shards - 1)).add(label);
      }
      next = at;
      made += longer.size();
    }
  }

  /** The number of children so far. */
  long size;

  private final List<Candidate> layer;
  private final Labeller<S> labeller;
  private final Workshop<S> run;
  private final double ceiling;
  private final int shards;
  private final List<Block> blocks = new ArrayList<>();
  private int extended;

  NextLayer(List<Candidate> layer, Labeller<S> labeller, Workshop<S> run, double ceiling) {
    this.layer = layer;
    this.labeller = labeller;
    this.run = run;
    this.ceiling = ceiling;
    shards = Math.min(MOST_SHARDS, Integer.highestOneBit(layer.size() / PATHS_A_SHARD | 1));
  }

  /** The most paths to extend at once; zero when the layer is done. */
  int leftInRound() {
    return Math.min(layer.size() - extended, ROUND - extended % ROUND);
  }

  boolean isBetweenRounds() {
    return extended == layer.size() || extended % ROUND == 0;
  }

  /** Extends so many more paths, and gives the extenders that did it. The first is the caller's. */
  List<Extender<S>> extend(int paths, Extender<S> own, Step<S> step) {
    List<Block> round = new ArrayList<>();
    List<Extender<S>> extenders = new ArrayList<>();
    for (int end = extended + paths; extended < end; extended = Math.min(end, extended + BLOCK)) {
      Extender<S> extender = round.isEmpty() ? own : own.copy();
      extender.ceiling = ceiling;
      extenders.add(extender);
      round.add(new Block(extended, Math.min(end, extended + BLOCK), extender));
    }
    for (boolean done = false; !done; ) {
      share(round.size(), block -> round.get(block).extend(step));
      done = true;
      for (Block block : round) {
        done &= block.next == block.end;
      }
      if (!done) {
        run.meter.check();
      }
    }
    for (Block block : round) {
      size += block.made;
    }
    blocks.addAll(round);
    return extenders;
  }

  /** The children that no other dominates. Any thread may tell of one that is dropped. */
  List<Walk> sieve(BiConsumer<Walk, Walk> dropped) {
    Thread owner = Thread.currentThread();
    List<List<Walk>> kept = new ArrayList<>(Collections.nCopies(shards, List.of()));
    share(
        shards,
        shard -> {
          List<List<Label<Walk>>> lists = new ArrayList<>();
          for (Block block : blocks) {
            lists.add(block.children.set(shard, List.of()));
          }
          kept.set(shard, Fronts.sieve(lists, dropped, () -> stopIfDue(owner)));
        });
    List<Walk> all = kept.get(0);
    for (int shard = 1; shard < shards; shard++) {
      all.addAll(kept.get(shard));
    }
    return all;
  }

  /** The meter's check, for any thread. */
  private void stopIfDue(Thread owner) {
    if (run.meter.isDue() && owner.isInterrupted()) {
      throw new Stop(Limit.INTERRUPTED);
    }
    if (run.meter.isDue() && run.clock.elapsedNanos() >= run.settings.timeoutNanos) {
      throw new Stop(Limit.TIME);
    }
  }

  /** Does the parts of a job on the run's threads, and throws what the first to fail threw. */
  private void share(int parts, IntConsumer job) {
    if (parts == 1) {
      job.accept(0);
      return;
    }
    if (run.shouldHire()) {
      run.crew().hire();
    }
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    run.crew()
        .run(
            parts,
            (part, thread) -> {
              try {
                if (failure.get() == null) {
                  job.accept(part);
                }
              } catch (RuntimeException | Error thrown) {
                failure.compareAndSet(null, thrown);
              }
            });
    Throwable thrown = failure.get();
    if (thrown != null) {
      throw Workers.rethrow(thrown);
    }
  }
}
