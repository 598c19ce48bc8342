package dev.statespace.internal.engine;

import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.internal.Stop;
import dev.statespace.internal.space.Spaces;
import dev.statespace.internal.store.GrowingColumn;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Candidates;
import dev.statespace.kit.Column;
import dev.statespace.kit.Descent;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Objective;
import dev.statespace.kit.Perimeter;
import dev.statespace.kit.Portfolio;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Options;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The kit's {@link Run}.
 *
 * @param <S> the type of the states
 */
public final class SearchRun<S extends State> extends Workshop<S> implements Run<S>, Portfolio {
  private @Nullable KitExpander<S> forward;
  private @Nullable KitExpander<S> backward;

  SearchRun(Settings<S> settings, Semaphore spareThreads) {
    super(settings, spareThreads);
  }

  @Override
  public KitExpander<S> forward() {
    if (forward == null) {
      forward = new KitExpander<>(this, false);
    }
    return forward;
  }

  @Override
  public KitExpander<S> backward() {
    if (backward == null) {
      requirePredecessors();
      backward = new KitExpander<>(this, true);
    }
    return backward;
  }

  @Override
  public boolean isGoal(long state) {
    return space().isGoal(state, objectOf(state));
  }

  @Override
  public boolean isWanted(double cost, double estimate) {
    return incumbent.isWanted(cost, estimate);
  }

  @Override
  public boolean offer(long[] path, double cost) {
    return offer(pathOf(path), cost);
  }

  @Override
  public boolean offer(List<S> path, double cost) {
    return incumbent.offer(path, cost);
  }

  @Override
  public List<S> pathOf(long[] path) {
    return space().pathOf(path.clone());
  }

  @Override
  public double ceiling() {
    return incumbent.ceiling();
  }

  @Override
  public double lowerBound() {
    return incumbent.lowerBound();
  }

  @Override
  public boolean isSolved() {
    return incumbent.isSolved();
  }

  @Override
  public Algorithm.Status exhausted() {
    return incumbent.exhausted();
  }

  @Override
  public Objective<S> countingMoves() {
    return new MoveCount<>(this, strategy().name());
  }

  @Override
  public void pauseAfter(long expansions) {
    meter.pauseAt = Math.min(meter.pauseAt, meter.expanded + expansions);
  }

  @Override
  public boolean costsDiffer() {
    return moveCosts.differ();
  }

  @Override
  public Column newColumn() {
    return new GrowingColumn(budget);
  }

  @Override
  public Descent newDescent(
      Objective<S> objective, Descent.Style style, Descent.Table table, Descent.Visitor visitor) {
    return new Pass<>(this, objective, style, table, visitor);
  }

  @Override
  public Candidates newCandidates(boolean remembers) {
    return new Walks<>(this, remembers);
  }

  @Override
  public Perimeter perimeter() {
    requirePredecessors();
    return new PerimeterTurns<>(this);
  }

  @Override
  public Portfolio portfolio() {
    return this;
  }

  @Override
  public void announce() {
    incumbent.announce();
  }

  @Override
  public void prove(double lowerBound) {
    incumbent.prove(lowerBound);
  }

  @Override
  public boolean shouldPause() {
    return meter.shouldPause();
  }

  @Override
  public void charge(long bytes) {
    budget.charge(bytes);
  }

  @Override
  public long memoryLeft() {
    return budget.available();
  }

  @Override
  public <T> T shared(Object key, Class<T> type, Supplier<? extends T> builder) {
    long began = System.nanoTime();
    try {
      return shared.shared(key, type, builder);
    } finally {
      clock.setUpSince(began);
    }
  }

  @Override
  public S stateOf(long state) {
    return space().stateOf(state, objectOf(state));
  }

  @Override
  public long handleOf(S state) {
    long handle = space().handleOf(state);
    if (held != null) {
      held.adopt(handle, audit.rules.objectOf(state));
    }
    return handle;
  }

  @Override
  public int mark() {
    HeldObjects objects = held();
    return objects != null ? objects.mark() : space().mark();
  }

  @Override
  public void release(int mark) {
    if (held != null) {
      held.release(mark);
    } else {
      space().release(mark);
    }
  }

  @Override
  public Optional<SearchListener<S>> listener() {
    strategyReports = true;
    return Optional.ofNullable(listener);
  }

  @Override
  public Optional<String> dropInadmissibleHeuristic() {
    guidance.dropIfInadmissible();
    return guidance.chosen().whyInadmissible();
  }

  @Override
  public void report(String strategy, String reason) {
    tally.chose(strategy, reason);
  }

  @Override
  public void clear() {
    releaseStorage();
  }

  @Override
  public void releaseStorage() {
    forward = null;
    backward = null;
    super.releaseStorage();
  }

  @Override
  public boolean isOutOfMemory(Throwable thrown) {
    return Stop.isMemory(thrown);
  }

  @Override
  public void pauseWhenCostsDiffer() {
    moveCosts.whenTheyDiffer(meter.pauser());
  }

  @Override
  public boolean canGoBackward() {
    return Spaces.canGoBackward(problem());
  }

  @Override
  public int sharers() {
    return goalShare().sharers();
  }

  @Override
  public double closestEstimate() {
    return tally.lowestEstimate();
  }

  @Override
  public Statistics statistics() {
    return get();
  }

  @Override
  public Algorithm begin(String name) {
    return begin(settings.builtIn(name));
  }

  Algorithm begin(KitStrategy next) {
    requireFit(next);
    forward = null;
    backward = null;
    strategyReports = false;
    return next.begin(this, Options.parse(next, ""));
  }

  private @Nullable Object objectOf(long state) {
    return held == null ? null : held.of(state, false);
  }
}
