package dev.statespace.internal.space;

/** An illegal cost, on its way out to where its state and its action are known. */
public final class BadCost extends RuntimeException {
  /** Carries nothing: the moves are listed again to find the one at fault. */
  public BadCost() {
    super(null, null, false, false);
  }
}
