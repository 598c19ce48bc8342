package dev.statespace.explore;

import dev.statespace.CannotRunException;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.internal.space.Spaces;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.PackedReversible;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A problem with its moves turned round, which starts at its goals and keeps its packed form.
 *
 * @param <S> the type of the states
 */
class Backward<S extends State> implements Problem<S> {
  final Reversible<S> forward;

  private Backward(Reversible<S> forward) {
    this.forward = forward;
  }

  /**
   * The problem whose reachable states are those that can reach a goal of this one.
   *
   * @throws CannotRunException if there is no way to go against its moves
   */
  @SuppressWarnings("unchecked") // Each form fixes S.
  static <S extends State> Problem<S> of(Problem<S> problem) {
    boolean twoWay = problem.traits().contains(Trait.TWO_WAY);
    if (!(problem instanceof Reversible<S> reversible)) {
      if (twoWay && problem.starts().stream().allMatch(problem::isGoal)) {
        return problem;
      }
      throw new CannotRunException(
          "exploring backward needs a problem that is Reversible, or TWO_WAY and starts at its goal");
    }
    if (!Spaces.canGoBackward(problem)) {
      throw new CannotRunException("under distinctBy, exploring backward needs two-way moves");
    }
    if (reversible.goals().isEmpty()) {
      throw new CannotRunException("exploring backward needs a goal, and goals() lists none");
    }
    if (twoWay && reversible.goals().equals(problem.starts())) {
      return problem;
    }
    if (problem instanceof PackedProblem) {
      Reversible<Packed> packed = (Reversible<Packed>) reversible;
      return (Problem<S>)
          (problem instanceof DenseProblem ? new OfDense(packed) : new OfPacked(packed));
    }
    return problem instanceof WideProblem
        ? (Problem<S>) new OfWide((Reversible<Wide>) reversible)
        : new Backward<>(reversible);
  }

  @Override
  public S start() {
    return starts().get(0);
  }

  @Override
  public List<S> starts() {
    return forward.goals();
  }

  @Override
  public boolean isGoal(S state) {
    return forward.isGoal(state);
  }

  @Override
  public List<Successor<S>> successors(S state) {
    return forward.predecessors(state);
  }

  @Override
  public Optional<Function<S, ?>> distinctBy() {
    return forward.distinctBy();
  }

  @Override
  public Set<Trait> traits() {
    return forward.traits();
  }

  @Override
  public String draw(S state) {
    return forward.draw(state);
  }

  @Override
  public Optional<String> asInput(S state) {
    return forward.asInput(state);
  }

  private static class OfPacked extends Backward<Packed> implements PackedProblem {
    OfPacked(Reversible<Packed> forward) {
      super(forward);
    }

    @Override
    public long packedStart() {
      return start().bits();
    }

    @Override
    public boolean isGoal(long state) {
      return ((PackedProblem) forward).isGoal(state);
    }

    @Override
    public void successors(long state, Moves moves) {
      if (forward instanceof PackedReversible packed) {
        packed.predecessors(state, moves);
      } else {
        for (Successor<Packed> move : forward.predecessors(new Packed(state))) {
          moves.add(move.state().bits(), 0, move.cost());
        }
      }
    }

    @Override
    public String action(int move) {
      return "back";
    }
  }

  private static final class OfDense extends OfPacked implements DenseProblem {
    private final DenseProblem dense;

    OfDense(Reversible<Packed> forward) {
      super(forward);
      dense = (DenseProblem) forward;
    }

    @Override
    public long indexSize() {
      return dense.indexSize();
    }

    @Override
    public long index(long state) {
      return dense.index(state);
    }

    @Override
    public long stateAt(long index) {
      return dense.stateAt(index);
    }
  }

  private static final class OfWide extends Backward<Wide> implements WideProblem {
    OfWide(Reversible<Wide> forward) {
      super(forward);
    }

    @Override
    public long[] packedStart() {
      return start().words();
    }

    @Override
    public boolean isGoal(long[] state) {
      return ((WideProblem) forward).isGoal(state);
    }

    @Override
    public void successors(long[] state, WideMoves moves) {
      for (Successor<Wide> move : forward.predecessors(new Wide(state))) {
        moves.add(move.state().words(), 0, move.cost());
      }
    }

    @Override
    public String action(int move) {
      return "back";
    }
  }
}
