package dev.statespace;

/** The zero estimate. There is one instance, so that the engine can recognise and skip it. */
final class NoHeuristic<S extends State> implements Heuristic<S> {
  private static final NoHeuristic<?> INSTANCE = new NoHeuristic<>();

  private NoHeuristic() {}

  @SuppressWarnings("unchecked") // It never looks at a state.
  static <S extends State> Heuristic<S> instance() {
    return (Heuristic<S>) INSTANCE;
  }

  @Override
  public double estimate(S state) {
    return 0;
  }

  @Override
  public boolean isConsistent() {
    return true;
  }
}
