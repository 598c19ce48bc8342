package dev.statespace.internal.questions;

import dev.statespace.CannotRunException;
import dev.statespace.Closest;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.internal.engine.NodeTree;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.internal.engine.Settings;
import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.strategy.bestfirst.AStar;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.SearchTree;
import java.util.Optional;

/**
 * A* that remembers the state of least estimate. When no solution is left to find, it goes on
 * through what A* passed over, dead ends included, since the closest state may lie there.
 *
 * @param <S> the type of the states
 */
public final class Approach<S extends State> extends AStar.Frontier {
  private final SearchRun<S> search;
  private final Space<S> space;

  /** The search's own estimates may be rounded up, which would make unequal ones tie. */
  private final Estimator unrounded;

  private boolean beyondSolutions;
  private int closest = SearchTree.NONE;
  private double least = Double.POSITIVE_INFINITY;

  private Approach(SearchRun<S> run) {
    super(run, run.forward(), MoveLimitedTree.ifNeeded(run), OpenList.Ties.DEEPEST);
    search = run;
    space = run.space();
    unrounded = new Estimator(space, run.chosenHeuristic(), false);
    if (unrounded.isZero()) {
      throw new CannotRunException(
          "closest needs a heuristic to say how near a state is, and this search has none");
    }
    seed();
  }

  /** Searches under the settings' limits. */
  public static <S extends State> Closest<S> closest(Settings<S> settings) {
    Settings<S> changed = settings.copy();
    changed.heedsProof = false;
    Question<S, Approach<S>> question = new Question<>(changed, true, Approach::new);
    SearchResult<S> result = question.toEnd();
    if (result.best().isPresent()) {
      return new Closest<>(result, result.best(), 0);
    }
    Optional<String> proof = settings.problem.whyUnsolvable();
    if (proof.isPresent() && !(result instanceof SearchResult.LimitReached<S>)) {
      result = new SearchResult.Unsolvable<>(proof.get(), result.statistics());
    }
    Optional<Solution<S>> path;
    try {
      path = question.algorithm().flatMap(Approach::path);
    } catch (OutOfMemoryError full) {
      question.letGo();
      path = Optional.empty();
    }
    return new Closest<>(
        result,
        path,
        question.algorithm().map(found -> found.least).orElse(Double.POSITIVE_INFINITY));
  }

  @Override
  public Status advance() {
    Status status = super.advance();
    if (status == Status.PAUSED || solved || beyondSolutions) {
      return status;
    }
    beyondSolutions = true;
    for (int node = 0; node < tree.size(); node++) {
      if (!tree.isClosed(node)) {
        super.reached(node, tree.cost(node), 0);
      }
    }
    return super.advance();
  }

  @Override
  public void reached(int node, double g, double h) {
    if (h - 1 <= least) {
      double estimate = unrounded.of(tree.state(node), ((NodeTree) tree).objectOf(node));
      boolean closer =
          closest == SearchTree.NONE
              || estimate < least
              || (estimate == least && g < tree.cost(closest));
      if (closer && search.incumbent().allows(tree, node)) {
        closest = node;
        least = estimate;
      }
    }
    super.reached(node, g, beyondSolutions ? 0 : h);
  }

  private Optional<Solution<S>> path() {
    return closest == SearchTree.NONE
        ? Optional.empty()
        : Optional.of(space.play(tree.pathTo(closest), null).solution());
  }
}
