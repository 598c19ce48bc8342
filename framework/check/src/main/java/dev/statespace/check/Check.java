package dev.statespace.check;

/** What a sound plugin does. Each {@link Finding} breaks one of these. */
public enum Check {
  /** No method of the plugin throws, or fails to return. */
  EXCEPTIONS("nothing throws or hangs"),
  /** A puzzle reads its own examples and generated inputs, and a seed gives one text. */
  INPUTS("the examples and the generator work"),
  /** Copies of a state are equal, equal states hash alike, and they behave alike. */
  EQUALITY("equals and hashCode go by value, and agree"),
  /** No call changes a state. */
  IMMUTABILITY("states do not change"),
  /** The same state always has the same moves, the same estimate and the same goal test. */
  DETERMINISM("the same call gives the same answer"),
  /** Each move has an action, a state and a finite reward, or a finite cost of zero or more. */
  COSTS("moves and their costs are legal"),
  /** Costs that are declared unit or whole are so, and moves declared two-way can be undone. */
  TRAITS("the declared traits hold"),
  /** A problem that declares itself thread-safe gives the same answers on several threads. */
  THREADS("several threads get the same answers"),
  /** An estimate is zero or more, and zero at a goal. */
  ESTIMATES("estimates are legal, and 0 at a goal"),
  /** No estimate is more than the cost of a path that was found. */
  ADMISSIBILITY("no heuristic overestimates"),
  /** Where a heuristic claims it, no move lowers the estimate by more than it costs. */
  CONSISTENCY("a claim of consistency holds"),
  /** No way on that was found earns more than the bound on rewards. */
  REWARD_BOUND("atMost is never too low"),
  /** No state can do better than one that is said to dominate it. */
  DOMINANCE("the dominance holds"),
  /** States with equal keys are goals alike, and their moves match. */
  KEYS("distinctBy merges only states that behave alike"),
  /** An estimate worked out from the parent's is the full estimate. */
  INCREMENTAL("incremental estimates equal the full ones"),
  /** The packed methods and their object view agree, and keep the packed form's rules. */
  PACKED_FORM("the packed form agrees with its object view"),
  /** Each state has an index of its own, in range, which leads back to it. */
  INDEX("the index is in range, distinct and round-trips"),
  /** The moves into a state are exactly the moves that lead to it. */
  PREDECESSORS("predecessors mirror successors"),
  /** The listed goals are those that the goal test accepts, and problems share them as they say. */
  GOALS("the listed goals are the goals"),
  /** A problem that is declared unsolvable has no solution. */
  UNSOLVABLE("a proof of unsolvability holds"),
  /** A state that is written as an input reads back as a problem that starts there. */
  AS_INPUT("a state written as input reads back"),

  /** A {@link dev.statespace.SinkProblem} adds the moves that it lists, from inside add too. */
  SINK("the sink gets the moves of the list");

  private final String claim;

  Check(String claim) {
    this.claim = claim;
  }

  /** What holds when the check passes, in a few words. */
  public String claim() {
    return claim;
  }
}
