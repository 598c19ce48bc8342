package dev.statespace.internal.space;

import dev.statespace.Dominance;
import dev.statespace.ProblemException;
import dev.statespace.State;
import dev.statespace.internal.records.Records;
import dev.statespace.internal.store.Label;
import org.jspecify.annotations.Nullable;

/**
 * Labels paths by a dominance or, with none, by their states' keys. Any thread may use it.
 *
 * @param <S> the type of the states
 */
public final class Labeller<S extends State> {
  private final ObjectRules<S> rules;
  private final @Nullable Dominance<S> dominance;
  private final int declared;
  private final int resources;

  /** Under a limit on moves, those that are left are one more resource. */
  public Labeller(ObjectRules<S> rules, @Nullable Dominance<S> dominance, boolean countsMoves) {
    this.rules = rules;
    this.dominance = dominance;
    declared = dominance == null ? 0 : dominance.resources().size();
    resources = declared + (countsMoves ? 1 : 0);
    if (dominance != null) {
      rules.requireValues("the group of dominance", dominance.group());
    }
  }

  /** The label of a path that ends at an object. */
  public <T> Label<T> label(T path, Object object, double cost, int moves) {
    S state = rules.stateOf(object);
    try {
      Object group = dominance == null ? rules.keyOf(object) : dominance.group().apply(state);
      double[] others = resources > 1 ? new double[resources - 1] : null;
      for (int i = 0; others != null && i < others.length; i++) {
        others[i] = resource(i + 1, state, moves);
      }
      double first = resources == 0 ? 0 : resource(0, state, moves);
      return new Label<>(path, group, (int) Records.hash(group), cost, first, others);
    } catch (RuntimeException | Error thrown) {
      String call = dominance == null ? "equals or hashCode" : "dominance";
      throw Faults.inPlugin(rules.problem, call, state, thrown);
    }
  }

  private double resource(int index, S state, int moves) {
    double amount =
        dominance != null && index < declared
            ? dominance.resources().get(index).applyAsDouble(state)
            : -moves;
    if (Double.isNaN(amount)) {
      throw new ProblemException("a resource is not a number" + Faults.at(rules.problem, state));
    }
    return amount + 0.0; // Sorting would tell -0.0 from 0.0.
  }
}
