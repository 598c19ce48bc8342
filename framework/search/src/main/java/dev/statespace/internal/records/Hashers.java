package dev.statespace.internal.records;

import dev.statespace.internal.Hashing;
import dev.statespace.internal.records.ValueClass.Component;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hashes plain records and collections by what is in them. Their own hashes are sums with small
 * factors, which give the four million cells of a 2000 × 2000 grid only 64,000 values. It reads no
 * more of a value than the value's own hashCode would, apart from numbers.
 */
final class Hashers {
  private static final long SEED = 0x2545F4914F6CDD1DL;

  private static final int PARTS_OF_A_SMALL_VALUE = 256;

  private long partsLeft;

  private Hashers(long parts) {
    partsLeft = parts;
  }

  static long hash(Object value) {
    return Hashing.of(new Hashers(Long.MAX_VALUE).unmixed(value));
  }

  static OptionalLong hashIfSmall(Object value) {
    Hashers hashers = new Hashers(PARTS_OF_A_SMALL_VALUE);
    long hash = Hashing.of(hashers.unmixed(value));
    return hashers.partsLeft < 0 ? OptionalLong.empty() : OptionalLong.of(hash);
  }

  private long unmixed(@Nullable Object value) {
    if (value == null || value instanceof Integer || value instanceof String) {
      return Objects.hashCode(value); // The commonest elements by far, spared the look-up.
    }
    if (--partsLeft < 0) {
      return 0;
    }
    ValueClass known = ValueClass.of(ValueClass.classOf(value));
    return switch (known.kindOf(value)) {
      case TRANSPARENT -> ofComponents(known, value);
      case ENUM -> ((Enum<?>) value).name().hashCode(); // The same in every run.
      case BOX -> value instanceof Long number ? number : value.hashCode();
      case LIST -> ofList((List<?>) value);
      case SET -> ofSet((Set<?>) value);
      case MAP -> ofMap((Map<?, ?>) value);
      default -> value.hashCode();
    };
  }

  private static long combine(long hash, long next) {
    return (Long.rotateLeft(hash, 29) + next) * Hashing.GOLDEN_RATIO;
  }

  private long ofComponents(ValueClass known, Object owner) {
    long hash = known.hashesItself() ? owner.hashCode() : SEED;
    for (Component component : known.components()) {
      if (component.type().isPrimitive() || !(known.hashesItself() || component.byContent())) {
        hash = combine(hash, unmixed(component.read(owner)));
      }
    }
    return hash;
  }

  private long ofList(List<?> list) {
    long hash = SEED;
    for (Object element : list) {
      hash = combine(hash, unmixed(element));
    }
    return Hashing.of(hash);
  }

  private long ofSet(Set<?> set) {
    long sum = 0;
    for (Object element : set) {
      sum += Hashing.of(unmixed(element) + SEED);
    }
    return sum;
  }

  private long ofMap(Map<?, ?> map) {
    long sum = 0;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      sum += Hashing.of(combine(combine(SEED, unmixed(entry.getKey())), unmixed(entry.getValue())));
    }
    return sum;
  }
}
