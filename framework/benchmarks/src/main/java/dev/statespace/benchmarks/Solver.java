package dev.statespace.benchmarks;

import dev.statespace.benchmarks.peers.Peer.Found;

/** One contestant's search of one instance, with the reading already done. */
@FunctionalInterface
interface Solver {
  Found solve();
}
