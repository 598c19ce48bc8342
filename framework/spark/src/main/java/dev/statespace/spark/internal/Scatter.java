package dev.statespace.spark.internal;

import dev.statespace.ProblemException;
import dev.statespace.UsageException;
import dev.statespace.internal.explore.layers.Cursor;
import dev.statespace.internal.explore.layers.Sorter;
import dev.statespace.internal.explore.layers.WordExpander;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import scala.Tuple2;

/**
 * Expands a partition's states, and addresses what comes out to the partitions that own it. It
 * works only as its parcels are taken, so a task holds one buffer however large the layer is.
 */
final class Scatter implements Iterator<Tuple2<Integer, Parcel>> {
  private static final int BUFFER_WORDS = 1 << 22;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final Cursor source;
  private final WordExpander expander;
  private final Object rulesLock;
  private final int stateWidth;
  private final int width;
  private final int partitions;
  private final Sorter sorter;
  private final Queue<Tuple2<Integer, Parcel>> outbox = new ArrayDeque<>();
  private boolean finished;

  /** The expander gives rows of {@code width} words, each of which begins with a state. */
  Scatter(Block source, WordExpander expander, Object rulesLock, int width, int partitions) {
    this.source = source.open();
    this.expander = expander;
    this.rulesLock = rulesLock;
    this.stateWidth = source.width();
    this.width = width;
    this.partitions = partitions;
    this.sorter = new Sorter(width, BUFFER_WORDS / width, this::post);
  }

  @Override
  public boolean hasNext() {
    TaskContext task = TaskContext.get();
    synchronized (rulesLock) {
      while (outbox.isEmpty() && !finished) {
        if (task.isInterrupted()) {
          throw new TaskKilledException();
        }
        if (source.next()) {
          try {
            expander.expand(source.state(), sorter);
          } catch (ProblemException | UsageException failure) {
            throw RemoteFailure.portable(failure);
          }
        } else {
          finish(task.partitionId());
        }
      }
    }
    return !outbox.isEmpty();
  }

  @Override
  public Tuple2<Integer, Parcel> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return outbox.remove();
  }

  private void finish(int ownPartition) {
    post(sorter.drain());
    Parcel counts = new Parcel(Block.empty(width), expander.moves(), expander.goals());
    outbox.add(new Tuple2<>(ownPartition, counts));
    finished = true;
  }

  private void post(Cursor run) {
    Block.Builder[] blocks = new Block.Builder[partitions];
    while (run.next()) {
      int owner = owner(run.state());
      if (blocks[owner] == null) {
        blocks[owner] = new Block.Builder(width);
      }
      blocks[owner].accept(run.state());
    }
    for (int owner = 0; owner < partitions; owner++) {
      if (blocks[owner] != null) {
        outbox.add(new Tuple2<>(owner, new Parcel(blocks[owner].build(), 0, 0)));
      }
    }
  }

  /** Depends on the state's bits alone, so it is the same in every layer and every process. */
  private int owner(long[] row) {
    long hash = 0;
    for (int word = 0; word < stateWidth; word++) {
      hash += row[word];
      hash = (hash ^ hash >>> 32) * GOLDEN_RATIO;
    }
    return (int) (((hash >>> 32) * partitions) >>> 32);
  }
}
