package dev.statespace.internal.engine;

import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.ByteColumn;
import dev.statespace.internal.store.IntColumn;
import dev.statespace.internal.store.StateSet;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import java.util.Arrays;

/**
 * Finds the path to a state of a breadth-first queue, in which no state records its parent.
 *
 * <p>The queue is expanded in short blocks, and each block records where its children begin, and a
 * byte for each child: its parent's place in the block. A dense problem's block may instead record
 * a byte for each parent, which says which of its last eight moves found new states. The path is
 * then made by playing those moves, and the queue can forget its past: fresh memory costs as much
 * as the search itself.
 */
final class Parents {
  private static final int NONE = -1;

  private final Space<?> space;
  private final StateSet queue;

  private final IntColumn firstParents;
  private final IntColumn firstChildren;

  /** By block: where its bytes begin, or the complement of that if they are by child. */
  private final IntColumn firstBirths;

  private final ByteColumn births;

  /**
   * The states before this position may be the parents or children of a block with bytes by child.
   */
  private int needed;

  Parents(Space<?> space, StateSet queue, Budget budget) {
    this.space = space;
    this.queue = queue;

    firstParents = new IntColumn(budget);
    firstChildren = new IntColumn(budget);
    firstBirths = new IntColumn(budget);
    births = new ByteColumn(budget);
  }

  /** Records a block that was just expanded, with the place in it of each child's parent. */
  void addBlockByChild(int firstParent, int firstChild, byte[] parentPlaces, int children) {
    if (children > 0) {
      add(firstParent, firstChild, ~births.addAll(parentPlaces, children));
      needed = queue.size();
    }
  }

  /** Records a block with its bytes, in which a parent's last move is the lowest bit. */
  void addBlockByParent(int firstParent, int firstChild, byte[] newMoves, int parents) {
    add(firstParent, firstChild, births.addAll(newMoves, parents));
  }

  /** Lets the queue forget what no path needs of the states before a position. */
  void forgetBefore(int position) {
    queue.forget(needed, position);
  }

  /** The path from a root to the state at a position, which is at most so many moves. */
  long[] pathTo(int target, int mostMoves) {
    long[] path = new long[mostMoves + 1];
    int[] moves = new int[path.length];
    int first = path.length - 1;
    int position = target;
    for (int block = firstChildren.size() - 1; block >= 0; block--) {
      if (firstChildren.get(block) > position) {
        continue;
      }
      if (firstBirths.get(block) < 0) {
        path[first] = queue.state(position);
        moves[first] = NONE;
        int child = position - firstChildren.get(block);
        position = firstParents.get(block) + births.get(~firstBirths.get(block) + child);
      } else {
        long birth = birthOf(block, position - firstChildren.get(block));
        moves[first] = (int) (birth % Byte.SIZE);
        position = (int) (birth / Byte.SIZE);
      }
      first--;
    }
    path[first] = queue.state(position);
    LastMoves lastMoves = new LastMoves();
    for (int step = first + 1; step < path.length; step++) {
      if (moves[step] != NONE) {
        path[step] = lastMoves.play(path[step - 1], moves[step]);
      }
    }
    if (path[mostMoves] != queue.state(target)) {
      throw space.unrepeatable(path[first], null);
    }
    return Arrays.copyOfRange(path, first, path.length);
  }

  private void add(int firstParent, int firstChild, int firstBirth) {
    firstParents.add(firstParent);
    firstChildren.add(firstChild);
    firstBirths.add(firstBirth);
  }

  /** Eight times the position of the parent of a block's nth child, plus the move's bit. */
  private long birthOf(int block, int child) {
    int left = child;
    for (int parent = 0; ; parent++) {
      int newMoves = births.get(firstBirths.get(block) + parent);
      left -= Integer.bitCount(newMoves);
      if (left < 0) {
        for (; left < -1; left++) {
          newMoves &= newMoves - 1;
        }
        long position = (long) firstParents.get(block) + parent;
        return position * Byte.SIZE + Integer.numberOfTrailingZeros(newMoves);
      }
    }
  }

  /** The last eight moves of a state. */
  private final class LastMoves implements Moves {
    private final long[] states = new long[Byte.SIZE];
    private int count;

    long play(long parent, int fromLast) {
      count = 0;
      PackedProblem problem = (PackedProblem) space.problem();
      try {
        problem.successors(parent, this);
      } catch (RuntimeException | Error thrown) {
        throw Faults.inPlugin(problem, "successors", new Packed(parent), thrown);
      }
      if (fromLast >= count) {
        throw space.unrepeatable(parent, null);
      }
      return states[(count - 1 - fromLast) % Byte.SIZE];
    }

    @Override
    public void add(long state, int move, double cost) {
      states[count++ % Byte.SIZE] = state;
    }
  }
}
