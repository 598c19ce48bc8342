package dev.statespace.internal.engine;

import dev.statespace.CannotRunException;
import dev.statespace.Heuristic;
import dev.statespace.Need;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.SearchListener;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.internal.batch.GoalCensus;
import dev.statespace.internal.batch.SharedResources;
import dev.statespace.internal.space.Audit;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.space.Spaces;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.support.Crew;
import dev.statespace.internal.support.Workers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one search draws on, below the kit: its limits, its states, and what it has found.
 *
 * @param <S> the type of the states
 */
public class Workshop<S extends State> implements Supplier<Statistics> {
  /** Before this, a spare core is better left to the JIT compiler. */
  private static final long HIRING_NANOS = 50_000_000;

  final Settings<S> settings;
  final Clock clock;
  private final Set<Trait> traits;
  final SharedResources shared;
  final Budget budget;
  final Meter meter;
  private final Workers workers;
  final MoveCosts moveCosts;
  final Guidance<S> guidance;
  final Incumbent<S> incumbent;
  final Tally<S> tally = new Tally<>();
  final @Nullable SearchListener<S> listener;
  private final Map<Boolean, Onlooker<S>> onlookers = new HashMap<>();

  private SearchStrategy strategy;
  boolean strategyReports;
  final Audit<S> audit;
  private boolean wentBackward;
  private boolean parallel;
  private @Nullable Crew crew;
  private @Nullable Space<S> space;
  @Nullable HeldObjects held;

  Workshop(Settings<S> settings, Semaphore spareThreads) {
    this.settings = settings;
    strategy = settings.strategy();
    tally.chose(strategy.label(), "");
    traits = settings.problem.traits();
    shared = settings.shared != null ? settings.shared : new SharedResources(1, settings.threads);
    budget = shared.newBudget(settings.maxMemory);
    clock = new Clock(settings, this);
    meter = new Meter(settings.maxExpansions, clock);
    listener = settings.listener == null ? null : new Watcher.Guarded<>(settings.listener);
    // Threads could not share a limit on expansions without taking turns at it.
    parallel =
        has(Trait.THREAD_SAFE) && listener == null && settings.maxExpansions == Long.MAX_VALUE;
    workers = new Workers(spareThreads);
    moveCosts = new MoveCosts(traits);
    guidance = new Guidance<>(settings, clock);
    audit = new Audit<>(settings.problem);
    incumbent = new Incumbent<>(settings, audit.rules, guidance, moveCosts);
  }

  public Problem<S> problem() {
    return settings.problem;
  }

  /** The work so far. */
  @Override
  public Statistics get() {
    return tally.statistics(meter, budget, clock);
  }

  /** Whether the problem declares a trait. */
  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** The chosen heuristic, toward the goals or the starts, whether or not the strategy uses it. */
  public Heuristic<S> heuristic(boolean toStart) {
    return toStart ? guidance.toStart() : guidance.toGoal();
  }

  /** The chosen heuristic, even if the search does without it. */
  public Heuristic<S> chosenHeuristic() {
    return guidance.chosen();
  }

  /** The heuristic as the present strategy sees it. */
  public Heuristic<S> heuristicInUse(boolean toStart) {
    Heuristic<S> chosen = strategy.usesHeuristic() ? heuristic(toStart) : Heuristic.none();
    boolean unfit = !chosen.isConsistent() && strategy.needs().contains(Need.CONSISTENT_HEURISTIC);
    return unfit ? Heuristic.none() : chosen;
  }

  /** The space of this run's handles. */
  public Space<S> space() {
    if (space == null) {
      space = Spaces.of(audit, budget);
      held = space.hasObjects() ? new HeldObjects(space, budget) : null;
    }
    return space;
  }

  /** Its batch's view of the searches that have the same goals. */
  public GoalCensus.Share goalShare() {
    return tally.goalShare(settings);
  }

  /** The most moves in a path, where the bound on cost does not see to that. */
  public int maxMoves() {
    return settings.limitsMoves() ? settings.moveLimit() : Settings.ANY_MOVES;
  }

  /** The search's memory. */
  public Budget budget() {
    return budget;
  }

  /** The counts of the search's own thread. */
  public Meter meter() {
    return meter;
  }

  /** The costs that the search's own thread has seen. */
  public MoveCosts moveCosts() {
    return moveCosts;
  }

  /** What has been found and proven. */
  public Incumbent<S> incumbent() {
    return incumbent;
  }

  /** What is kept for the statistics. */
  public Tally<S> tally() {
    return tally;
  }

  /** The search's extra threads. */
  public Workers workers() {
    return workers;
  }

  /** Whether a thread is spare, and the search has run long enough for it to pay. */
  public boolean shouldHire() {
    return parallel && workers.canHire() && clock.elapsedNanos() >= HIRING_NANOS;
  }

  /** Whether the caller listens to every state. */
  public boolean isWatched() {
    return listener != null;
  }

  /** What to tell of each state of a space, or null if nobody listens. */
  public @Nullable Watcher<S> watcher(Space<S> of, boolean isBackward) {
    return listener == null || strategyReports ? null : new Watcher<>(listener, of, isBackward);
  }

  /** Lets go of all that the algorithms so far have stored. They must not be advanced again. */
  public void releaseStorage() {
    // The heap may be full, so the references go before anything is allocated.
    tally.retireTrees();
    space = null;
    held = null;
    crew = null;
    workers.dismiss();
    budget.releaseAll();
  }

  SearchStrategy strategy() {
    return strategy;
  }

  /** Makes a strategy the present one, if the problem has what it needs. */
  void requireFit(SearchStrategy next) {
    strategy = next;
    if (has(Trait.REWARDS) && !next.canMaximize()) {
      throw new CannotRunException(
          next.name()
              + " needs costs, and this problem has rewards; cabs, astar and dfbnb take them");
    }
    if (next.needs().contains(Need.PREDECESSORS)) {
      requirePredecessors();
    }
    if (next.needs().contains(Need.CONSISTENT_HEURISTIC) && !heuristic(false).isConsistent()) {
      throw new CannotRunException(
          next.name()
              + " needs a heuristic that declares itself consistent, or the heuristic 'none'"
              + (Spaces.mergesStates(problem())
                  ? "; under distinctBy, no other stays consistent"
                  : ""));
    }
  }

  void requirePredecessors() {
    wentBackward = true;
    if (!(problem() instanceof Reversible<S>)) {
      throw new CannotRunException(
          strategy.name()
              + " needs predecessors, and this problem does not offer them"
              + " (it would implement Reversible or PackedReversible)");
    }
    if (!Spaces.canGoBackward(problem())) {
      throw new CannotRunException(
          strategy.name() + " goes backward, which distinctBy allows only if moves are two-way");
    }
  }

  /** Whether a forward tree may drop dominated states. Two searches could then fail to meet. */
  boolean usesDominance() {
    return audit.rules.dominance != null && settings.heedsDominance && !wentBackward;
  }

  /** What finds a handle's object; null where states have none. */
  @Nullable HeldObjects held() {
    return space().hasObjects() ? held : null;
  }

  Audit<S> audit() {
    return audit;
  }

  /** Throws if the problem has a slip that could have made the search miss a state. */
  public void requireSoundRules() {
    audit.run(space, !wentBackward && meter.generated > meter.roots);
  }

  void reportExpansion(
      long state, @Nullable Object object, ChildList children, boolean isBackward) {
    if (listener != null && !strategyReports) {
      List<Successor<S>> successors = new ArrayList<>();
      for (int move = 0; move < children.size(); move++) {
        S child = space().stateOf(children.state(move), children.object(move));
        successors.add(Successor.of("", child, children.cost(move)));
      }
      reportExpansion(space().stateOf(state, object), successors, isBackward);
    }
  }

  void reportExpansion(S state, List<Successor<S>> successors, boolean isBackward) {
    if (listener != null) {
      onlookers
          .computeIfAbsent(isBackward, way -> new Onlooker<>(listener, heuristicInUse(way), way))
          .expanded(state, successors);
    }
  }

  public void stored(long states) {
    tally.stored(states);
  }

  public void count(String counter, long amount) {
    tally.count(counter, amount);
  }

  /** The threads that look ahead, for all its frontiers. */
  Crew crew() {
    if (crew == null) {
      crew = new Crew(workers);
    }
    return crew;
  }

  /** Whether a thread may ever be hired. */
  boolean allowsThreads() {
    return parallel && settings.threads > 1;
  }

  /** Keeps a search that may be dropped half done from leaving threads behind. */
  void forbidThreads() {
    parallel = false;
  }
}
