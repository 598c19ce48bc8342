package dev.statespace.internal.store;

import dev.statespace.Trait;
import java.util.Set;

/**
 * The arithmetic of costs, which every algorithm holds as a {@code long} that orders as the cost
 * does.
 *
 * <p>Where a problem's costs are whole, a cost below 2<sup>53</sup> is itself, so sums are integer
 * sums. Any other cost is the bits of its {@code double}, which are larger and in the same order.
 * So one loop serves both kinds of problem, and no sum can wrap around.
 */
public record Costs(long inexactBits) {
  /** For problems whose costs are all whole. */
  public static final Costs WHOLE = new Costs(-1L << 53);

  /** For any problem. */
  public static final Costs REAL = new Costs(-1L);

  /** The estimate of a dead end. */
  public static final long INFINITE = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);

  /** The largest finite cost, at which sums stop. */
  public static final long LARGEST = INFINITE - 1;

  private static final double RELATIVE_NOISE = 1e-12;
  private static final double ABSOLUTE_NOISE = 1e-6;
  private static final int NOISY_LAST_PLACES = 256;

  /** Above this, those places are worth more than the absolute noise. */
  private static final long LARGEST_NOISY = Double.doubleToRawLongBits(0x1p23);

  /** The arithmetic that a problem's traits allow. */
  public static Costs of(Set<Trait> traits) {
    return traits.contains(Trait.UNIT_COSTS) || traits.contains(Trait.WHOLE_COSTS) ? WHOLE : REAL;
  }

  /** How far a sum of this size may be off through rounding alone. */
  public static double noise(double cost) {
    return Math.min(cost * RELATIVE_NOISE, ABSOLUTE_NOISE);
  }

  /** Whether costs are whole. */
  public boolean isWhole() {
    return inexactBits != -1L;
  }

  /** Whether a cost is held as the whole number itself. */
  public boolean isExact(long cost) {
    return (cost & inexactBits) == 0;
  }

  /** A cost of zero or more, rounded down where costs are whole. */
  public long encode(double cost) {
    // Adding zero turns -0.0, whose bits are negative, into 0.0.
    return isWhole() && cost < 0x1p53 ? (long) cost : Double.doubleToRawLongBits(cost + 0.0);
  }

  /** An estimate, rounded up where costs are whole, since the true cost is then whole too. */
  public long encodeEstimate(double estimate) {
    long encoded = encode(estimate);
    return isWhole() && estimate - decode(encoded) > ABSOLUTE_NOISE ? encoded + 1 : encoded;
  }

  /** A bound, widened so that 0.1 + 0.2 is within 0.3, and never infinite. */
  public long encodeBound(double bound) {
    return Math.min(LARGEST, encode(bound + noise(bound)));
  }

  /** The cost as a number. */
  public double decode(long cost) {
    return (cost & inexactBits) == 0 ? (double) cost : Double.longBitsToDouble(cost);
  }

  /** The sum, which is infinite only if a term is. */
  public long add(long first, long second) {
    long sum = first + second;
    if (!isWhole()) {
      double real = Double.longBitsToDouble(first) + Double.longBitsToDouble(second);
      sum = Double.doubleToRawLongBits(real);
    } else if (isExact(sum)) {
      return sum;
    } else {
      sum = encode(decode(first) + decode(second));
    }
    return sum == INFINITE && Math.max(first, second) != INFINITE ? LARGEST : sum;
  }

  /** Whether one cost is lower than another by more than adding in another order could explain. */
  public boolean isBetter(long cost, long other) {
    return cost < other
        && (isWhole()
            || other - cost > NOISY_LAST_PLACES
            || decode(other) - decode(cost) > ABSOLUTE_NOISE);
  }

  /** A cost without the last places that rounding disturbs, so that equal sums tie. */
  public long withoutNoise(long cost) {
    return isWhole() || cost >= LARGEST_NOISY
        ? cost
        : (cost + NOISY_LAST_PLACES) & (-2L * NOISY_LAST_PLACES);
  }

  /** The highest cost that is clearly better than this one; negative if none is. */
  public long justBelow(long cost) {
    long below = cost - NOISY_LAST_PLACES - 1;
    return isWhole() || below < 0 || decode(cost) - decode(below) > ABSOLUTE_NOISE
        ? cost - 1
        : below;
  }

  /**
   * A column for costs. Small whole numbers fill the low half of a long, or a double's high half.
   */
  public LongColumn newColumn(Budget budget) {
    return new LongColumn(budget, isWhole() ? 0 : Integer.SIZE);
  }
}
