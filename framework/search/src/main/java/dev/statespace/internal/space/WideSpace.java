package dev.statespace.internal.space;

import dev.statespace.Heuristic;
import dev.statespace.ProblemException;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.WordRegistry;
import dev.statespace.packed.Moves;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideHeuristic;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;

/** A wide problem's space, where a handle is the state's place in an arena. */
final class WideSpace extends Space<Wide> implements WideMoves {
  private final WideProblem wide;
  private final WordRegistry registry;

  /** Two arrays, because a child is tested and estimated while its parent is being expanded. */
  private final long[] expanding;

  private final long[] inspected;
  private Moves receiver = (state, move, cost) -> {};

  WideSpace(WideProblem wide, Budget budget) {
    super(wide);
    this.wide = wide;
    int width = wide.packedStart().length;
    registry = new WordRegistry(budget, width);
    expanding = new long[width];
    inspected = new long[width];
  }

  @Override
  public long handleOf(Wide state) {
    return intern(state.words());
  }

  @Override
  public Wide stateOf(long handle) {
    return new Wide(wordsOf(handle));
  }

  @Override
  public long translate(Space<Wide> other, long handle) {
    return Math.max(ABSENT, registry.find(((WideSpace) other).wordsOf(handle)));
  }

  @Override
  public int mark() {
    return registry.size();
  }

  @Override
  public void release(int mark) {
    registry.release(mark);
  }

  @Override
  public boolean isPortable(long handle) {
    return false;
  }

  @Override
  public long indexSize() {
    return SPARSE;
  }

  @Override
  public void add(long[] state, int move) {
    receiver.add(intern(state), move);
  }

  @Override
  public void add(long[] state, int move, double cost) {
    receiver.add(intern(state), move, cost);
  }

  @Override
  boolean testGoal(long handle) {
    return wide.isGoal(wordsOf(handle));
  }

  @Override
  void listSuccessors(long handle, Moves moves) {
    receiver = moves;
    wide.successors(registry.read((int) handle, expanding), this);
  }

  @Override
  PackedHeuristic onHandles(Heuristic<Wide> heuristic) {
    if (heuristic instanceof WideHeuristic direct) {
      return handle -> direct.estimate(wordsOf(handle));
    }
    return super.onHandles(heuristic);
  }

  private long[] wordsOf(long handle) {
    return registry.read((int) handle, inspected);
  }

  private int intern(long[] words) {
    if (words.length != expanding.length) {
      throw new ProblemException(
          "a state has " + words.length + " words, but the start has " + expanding.length);
    }
    return registry.intern(words);
  }
}
