package dev.statespace.internal.records;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the engine can do with a state by looking inside it. An author's own equals always rules.
 */
public final class Records {
  private static final ClassValue<Optional<Packer>> PACKERS =
      new ClassValue<>() {
        @Override
        protected Optional<Packer> computeValue(Class<?> type) {
          return Packers.of(type);
        }
      };

  private Records() {}

  /**
   * The packer for a record of primitives, enums and other such records, or null. Its equals must
   * be the compiler's, and its constructor must store its arguments unchanged.
   */
  public static @Nullable Packer packer(Class<?> type) {
    return PACKERS.get(type).orElse(null);
  }

  /** A well-mixed hash that equal states share. */
  public static long hash(Object state) {
    return Hashers.hash(state);
  }

  /** Why two states that ought to be equal are not, or hash apart, and the remedy. */
  public static String whyUnequal(Object a, Object b) {
    return Inequality.explain(a, b);
  }
}
