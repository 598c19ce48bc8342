package dev.statespace.lab.replay;

import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchListener;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import org.jspecify.annotations.Nullable;

/** Records one search: its first events, then its result and its solution. */
final class Recorder<S extends State> implements SearchListener<S> {
  // Large pictures could fill a browser's memory long before the events run out.
  private static final int MOST_BYTES_OF_EVENTS = 64 << 20;
  private static final int MOST_BYTES_OF_SOLUTION = 8 << 20;

  /** Ends the watched search when there is no room for its next event. */
  private static final class Full extends RuntimeException {
    Full() {
      super("the recording is full", null, false, false);
    }
  }

  private final Problem<S> problem;
  private final boolean rewards;
  private final int maxEvents;
  private final EventLog<S> log;
  private int events;
  private @Nullable ExpandedMoves<S> expansion;

  Recorder(Problem<S> problem, Scene<S> scene, int maxEvents) {
    this.problem = problem;
    rewards = problem.traits().contains(Trait.REWARDS);
    this.maxEvents = maxEvents;
    log = new EventLog<>(scene);
    // The page shows a start even if nothing is searched.
    Scene.ask("its start", problem::starts).stream().limit(1).forEach(log::numberOf);
  }

  Track record(String name, Search<S> search) {
    try {
      SearchResult<S> result =
          search.watchedBy(this).onImprovement((best, bound) -> log.improved(best.cost())).run();
      if (!(result instanceof SearchResult.LimitReached)) {
        // A limit may have come before the strategy looked at the last successors.
        endExpansion();
      }
      return finish(name, result, false);
    } catch (Full full) {
      // Starting again unwatched is far faster than being told of events only to ignore them,
      // and on one thread it is the same search.
      return finish(name, search.threads(1).run(), true);
    }
  }

  private Track finish(String name, SearchResult<S> result, boolean cut) {
    result.best().ifPresent(this::write);
    return new Track(name, result, events, cut, log.tape(), rewards);
  }

  @Override
  public void reached(Node<S> node, @Nullable S parent) {
    countEvent();
    String action = expansion == null ? "" : expansion.claim(node, parent);
    log.reached(
        node, parent, action, node.priority() < 0 && !rewards && problem.isGoal(node.state()));
  }

  @Override
  public void expanded(Node<S> node) {
    endExpansion();
    countEvent();
    log.expanded(node);
    expansion = new ExpandedMoves<>(problem, node);
  }

  @Override
  public void discarded(Node<S> node) {
    countEvent();
    log.discarded(node);
  }

  @Override
  public void dominated(Node<S> node, S by) {
    countEvent();
    log.dominated(node.state(), by);
  }

  @Override
  public void restarted(double bound) {
    endExpansion();
    countEvent();
    log.restarted(bound);
  }

  private void endExpansion() {
    if (expansion != null) {
      for (S state : expansion.unclaimed()) {
        log.passedOver(state, expansion.isBackward());
      }
      expansion = null;
    }
  }

  private void countEvent() {
    if (events == maxEvents || log.tape().size() > MOST_BYTES_OF_EVENTS) {
      throw new Full();
    }
    events++;
  }

  private void write(Solution<S> solution) {
    int room = log.tape().size() + MOST_BYTES_OF_SOLUTION;
    S state = solution.states().get(0);
    double cost = 0;
    log.move(null, "", state, cost);
    for (int move = 0; move < solution.actions().size() && log.tape().size() < room; move++) {
      String action = solution.actions().get(move);
      S next = solution.states().get(move + 1);
      cost += costOf(state, action, next);
      log.move(state, action, next, cost);
      state = next;
    }
  }

  private double costOf(S from, String action, S to) {
    return problem.successors(from).stream()
        .filter(move -> move.state().equals(to) && move.action().equals(action))
        .mapToDouble(Successor::cost)
        .reduce(rewards ? Math::max : Math::min)
        .orElse(Double.NaN);
  }
}
