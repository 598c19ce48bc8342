package dev.statespace.check;

import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.check.Node.Edge;
import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.internal.wording.Numbers;
import java.util.Set;

/** Checks the traits that a problem declares about its moves. */
final class TraitInspector<S extends State> implements Inspector<S> {
  private final PluginCalls<S> probe;
  private final Set<Trait> traits;

  TraitInspector(PluginCalls<S> probe) {
    this.probe = probe;
    this.traits = probe.problem.traits();
  }

  @Override
  public void expanded(Node<S> node) {
    for (Edge<S> edge : node.out) {
      expect(Trait.UNIT_COSTS, edge.cost() == 1, edge, "");
      expect(Trait.WHOLE_COSTS, edge.cost() % 1 == 0, edge, "");
    }
  }

  @Override
  public void joined(Edge<S> edge) {
    if (traits.contains(Trait.TWO_WAY)) {
      boolean undone = false;
      for (Edge<S> back : edge.to().out) {
        undone |= back.to().id == edge.from().id && KnownPaths.same(back.cost(), edge.cost());
      }
      expect(Trait.TWO_WAY, undone, edge, " and no move of that cost undoes it");
    }
  }

  private void expect(Trait trait, boolean holds, Edge<S> edge, String more) {
    if (traits.contains(trait)) {
      probe.applies(Check.TRAITS);
      if (!holds) {
        String move = "'" + edge.action() + "' costs " + Numbers.format(edge.cost());
        probe
            .fault(Check.TRAITS, edge, "the problem declares " + trait + ", but " + move + more)
            .remedy("mend the move, or take " + trait + " out of traits()");
      }
    }
  }
}
