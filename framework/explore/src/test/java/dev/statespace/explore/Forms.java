package dev.statespace.explore;

import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.PackedReversible;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/** One network in each of the forms that a problem can take. */
public final class Forms {
  record Named(String name) implements State {}

  record Numbered(int node) implements State {}

  private Forms() {}

  static Problem<Named> objects(RandomSpace network) {
    return new Plain<>(
        network, node -> new Named("n" + node), s -> Integer.parseInt(s.name().substring(1)));
  }

  static Problem<Numbered> records(RandomSpace network) {
    return new Plain<>(network, Numbered::new, Numbered::node);
  }

  static Problem<Numbered> reversibleRecords(RandomSpace network) {
    return new TwoSided<>(network, Numbered::new, Numbered::node);
  }

  private static class Plain<S extends State> implements Problem<S> {
    final RandomSpace network;
    final IntFunction<S> stateOf;
    final ToIntFunction<S> nodeOf;

    Plain(RandomSpace network, IntFunction<S> stateOf, ToIntFunction<S> nodeOf) {
      this.network = network;
      this.stateOf = stateOf;
      this.nodeOf = nodeOf;
    }

    @Override
    public S start() {
      return starts().get(0);
    }

    @Override
    public List<S> starts() {
      return network.starts().stream().map(stateOf::apply).toList();
    }

    @Override
    public boolean isGoal(S state) {
      return network.goals().contains(nodeOf.applyAsInt(state));
    }

    @Override
    public List<Successor<S>> successors(S state) {
      return movesTo(network.out().get(nodeOf.applyAsInt(state)));
    }

    @Override
    public Set<Trait> traits() {
      return network.traits();
    }

    public List<S> goals() {
      return network.goals().stream().map(stateOf::apply).toList();
    }

    List<Successor<S>> movesTo(List<Integer> nodes) {
      return nodes.stream().map(node -> Successor.of("go", stateOf.apply(node))).toList();
    }
  }

  private static class TwoSided<S extends State> extends Plain<S> implements Reversible<S> {
    TwoSided(RandomSpace network, IntFunction<S> stateOf, ToIntFunction<S> nodeOf) {
      super(network, stateOf, nodeOf);
    }

    @Override
    public List<Successor<S>> predecessors(S state) {
      return movesTo(network.in().get(nodeOf.applyAsInt(state)));
    }
  }

  /** Its states use the top bits of a word, the sign included. */
  public static class Sparse extends Plain<Packed> implements PackedProblem {
    public Sparse(RandomSpace network) {
      super(network, node -> new Packed(Long.reverse(node)), s -> (int) Long.reverse(s.bits()));
    }

    @Override
    public long packedStart() {
      return start().bits();
    }

    @Override
    public boolean isGoal(long state) {
      return network.goals().contains((int) Long.reverse(state));
    }

    @Override
    public void successors(long state, Moves moves) {
      network.out().get((int) Long.reverse(state)).forEach(to -> moves.add(Long.reverse(to), 0));
    }

    @Override
    public String action(int move) {
      return "go";
    }
  }

  static class Dense extends Sparse implements DenseProblem {
    Dense(RandomSpace network) {
      super(network);
    }

    @Override
    public long indexSize() {
      return network.out().size();
    }

    @Override
    public long index(long state) {
      return Long.reverse(state);
    }

    @Override
    public long stateAt(long index) {
      return Long.reverse(index);
    }
  }

  static final class ReversibleDense extends Dense implements PackedReversible {
    ReversibleDense(RandomSpace network) {
      super(network);
    }

    @Override
    public void predecessors(long state, Moves moves) {
      network.in().get((int) index(state)).forEach(from -> moves.add(stateAt(from), 0));
    }
  }

  static final class ThreeWords extends TwoSided<Wide> implements WideProblem {
    ThreeWords(RandomSpace network) {
      super(network, node -> new Wide(words(node)), state -> node(state.words()));
    }

    private static long[] words(int node) {
      return new long[] {-(node % 3), node / 3 % 5, ~(node / 15)};
    }

    private static int node(long[] words) {
      return (int) (-words[0] + 3 * words[1] + 15 * ~words[2]);
    }

    @Override
    public long[] packedStart() {
      return start().words();
    }

    @Override
    public boolean isGoal(long[] state) {
      return network.goals().contains(node(state));
    }

    @Override
    public void successors(long[] state, WideMoves moves) {
      for (int to : network.out().get(node(state))) {
        System.arraycopy(words(to), 0, state, 0, state.length);
        moves.add(state, 0);
      }
    }

    @Override
    public String action(int move) {
      return "go";
    }
  }
}
