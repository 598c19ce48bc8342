package dev.statespace;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Says which states a search can do without. Within a group, a state that has at least as much of
 * each resource, by a path at least as good, makes the other needless. So it must be able to match
 * each move that the other can still make.
 *
 * @param group a value that is equal for the states that can be compared
 * @param resources numbers of which more is never worse; negate one of which less is better
 * @param <S> the type of the states
 */
public record Dominance<S>(
    Function<? super S, ?> group, List<ToDoubleFunction<? super S>> resources) {
  /** Copies the list. */
  public Dominance {
    resources = List.copyOf(resources);
  }

  /** The same, without the list. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  public static <S> Dominance<S> of(
      Function<? super S, ?> group, ToDoubleFunction<? super S>... resources) {
    return new Dominance<>(group, List.of(resources));
  }
}
