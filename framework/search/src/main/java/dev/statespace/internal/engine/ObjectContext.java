package dev.statespace.internal.engine;

import dev.statespace.Limit;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.internal.Stop;
import dev.statespace.internal.space.BadCost;
import dev.statespace.internal.space.BadEstimate;
import dev.statespace.internal.space.Estimates;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.Playback;
import dev.statespace.kit.KitStrategy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run as any {@link SearchStrategy} first sees it: states as objects, or a way on to the kit. */
final class ObjectContext<S extends State> implements KitStrategy.Host<S> {
  /** A guess at a hash entry and a node, since the strategy's own structures cannot be measured. */
  private static final long BYTES_A_STATE = 64;

  /** So many expansions are watched for a state that changes under the problem's own hands. */
  private static final int AUDITED = 256;

  /** What runs the kit's strategies. */
  interface Engine<S extends State> {
    /** The result, or null once the expansions are spent. At a limit it throws {@link Stop}. */
    @Nullable SearchResult<S> drive(KitStrategy strategy, long expansions);

    /** Frees the storage before the result is built, since the heap may be full. */
    void release();
  }

  private final SearchRun<S> run;
  private final Engine<S> driver;
  private final Incumbent<S> incumbent;
  private long chargedStates;

  ObjectContext(SearchRun<S> run, Engine<S> driver) {
    this.run = run;
    this.driver = driver;
    incumbent = run.incumbent();
  }

  SearchResult<S> search(SearchStrategy strategy) {
    SearchResult<S> result = strategy.search(this);
    // A strategy could build a result without this context, and so without a replay.
    Optional<Solution<S>> best = result.best();
    if (best.isPresent() && !best.equals(incumbent.solution())) {
      incumbent.offer(best.get().states());
      if (!best.get().equals(Playback.toGoal(run.audit().rules, best.get().states()).solution())) {
        throw new ProblemException(
            strategy.name() + " returned a solution whose actions or cost do not replay");
      }
    }
    return result;
  }

  @Override
  public SearchResult<S> drive(KitStrategy strategy) {
    SearchStrategy caller = run.strategy();
    try {
      return Objects.requireNonNull(driver.drive(strategy, Long.MAX_VALUE));
    } finally {
      driver.release();
      chargedStates = 0;
      run.requireFit(caller);
    }
  }

  @Override
  public Problem<S> problem() {
    return run.problem();
  }

  @Override
  public double maxCost() {
    return incumbent.maxCost();
  }

  @Override
  public List<Successor<S>> expand(S state) {
    Meter meter = run.meter();
    meter.countExpansion();
    boolean audited = meter.expanded <= AUDITED;
    int hash = audited ? state.hashCode() : 0;
    List<Successor<S>> successors;
    try {
      successors = Faults.movesOf(problem(), state, false);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem(), "successors", state, thrown);
    }
    if (audited && state.hashCode() != hash) {
      throw new ProblemException(
          "states must not change, but successors changed the one that it was given"
              + Faults.at(problem(), state));
    }
    try {
      for (Successor<S> successor : successors) {
        run.moveCosts().check(successor.cost());
      }
    } catch (BadCost bad) {
      throw Faults.whileExpanding(problem(), state, false, bad);
    }
    meter.generated += successors.size();
    run.audit().note(meter.expanded, state, successors);
    run.reportExpansion(state, successors, false);
    return successors;
  }

  @Override
  public double estimate(S state) {
    double estimate = Estimates.ask(problem(), run.heuristic(false), state);
    if (!(estimate >= 0)) {
      throw new BadEstimate(state, estimate);
    }
    return estimate;
  }

  @Override
  public void stored(long states) {
    run.stored(states);
    run.tally().noteEstimatedBytes();
    run.charge((states - chargedStates) * BYTES_A_STATE);
    chargedStates = states;
  }

  @Override
  public void improved(List<S> path) {
    if (incumbent.offer(path)) {
      incumbent.announce();
    }
  }

  @Override
  public SearchResult<S> solved(List<S> path, boolean optimal) {
    boolean isBest = incumbent.offer(path);
    return incumbent.solved(optimal && isBest, run.get());
  }

  @Override
  public SearchResult<S> exhausted() {
    incumbent.noteCutByBound();
    if (!incumbent.isSolved()) {
      run.requireSoundRules();
    }
    return incumbent.isSolved()
        ? incumbent.solved(false, run.get())
        : incumbent.unsolved(run.get());
  }

  @Override
  public SearchResult<S> gaveUp() {
    return incumbent.stopped(Limit.INCOMPLETE, Optional.empty(), run.get());
  }
}
