package dev.statespace.benchmarks;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.State;
import dev.statespace.benchmarks.peers.AimaPeer;
import dev.statespace.benchmarks.peers.HipsterPeer;
import dev.statespace.benchmarks.peers.JGraphTPeer;
import dev.statespace.benchmarks.peers.Peer;
import dev.statespace.benchmarks.peers.Peer.Found;
import dev.statespace.benchmarks.peers.PeerRules;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** One puzzle with unit costs, which every contestant searches under the same estimate. */
record PuzzleWorkload(
    PeerRules rules, Problem<?> records, IntSupplier handWritten, boolean breadthFirst)
    implements Workload {
  @Override
  public Solver solver(Contestant contestant, @Nullable Runnable atGoal) {
    return switch (contestant) {
      case PACKED -> ours(GoalWatch.of(rules.problem(), atGoal), rules.heuristic());
      case RECORDS -> ours(GoalWatch.of(records, atGoal));
      case HAND_WRITTEN -> () -> new Found(handWritten.getAsInt(), 0);
      case JGRAPHT -> theirs(new JGraphTPeer(), atGoal);
      case HIPSTER -> theirs(new HipsterPeer(), atGoal);
      case AIMA -> theirs(new AimaPeer(), atGoal);
    };
  }

  private <S extends State> Solver ours(Problem<S> problem) {
    return ours(problem, problem.heuristic());
  }

  private <S extends State> Solver ours(Problem<S> problem, Heuristic<S> heuristic) {
    Search<S> search = Search.of(problem).using(breadthFirst ? "bfs" : "astar").guidedBy(heuristic);
    return () -> {
      SearchResult<S> result = search.run();
      double cost = result.best().orElseThrow(() -> new IllegalStateException("" + result)).cost();
      return new Found(cost, result.statistics().stored());
    };
  }

  private Solver theirs(Peer peer, @Nullable Runnable atGoal) {
    Runnable hook = atGoal == null ? () -> {} : atGoal;
    return () -> breadthFirst ? peer.bfs(rules, hook) : peer.astar(rules, hook);
  }
}
