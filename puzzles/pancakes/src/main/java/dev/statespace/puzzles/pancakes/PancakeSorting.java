package dev.statespace.puzzles.pancakes;

import dev.statespace.Heuristic;
import dev.statespace.Pictured;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules: a move turns over the top two or more pancakes. */
record PancakeSorting(Stack start, Stack sorted)
    implements Reversible<PancakeSorting.Stack>, Pictured<PancakeSorting.Stack> {
  private static final int TALLEST_PICTURE = 30;

  /** The pancakes' sizes, from the top down. */
  record Stack(List<Integer> sizes) implements State {
    static Stack sorted(int height) {
      return new Stack(IntStream.rangeClosed(1, height).boxed().toList());
    }

    Stack flip(int count) {
      List<Integer> flipped = new ArrayList<>(sizes);
      Collections.reverse(flipped.subList(0, count));
      return new Stack(flipped);
    }

    @Override
    public String toString() {
      return sizes.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
  }

  PancakeSorting(Stack start) {
    this(start, Stack.sorted(start.sizes().size()));
  }

  @Override
  public boolean isGoal(Stack stack) {
    return stack.equals(sorted);
  }

  @Override
  public List<Successor<Stack>> successors(Stack stack) {
    List<Successor<Stack>> flips = new ArrayList<>();
    for (int count = 2; count <= stack.sizes().size(); count++) {
      flips.add(Successor.of("flip " + count, stack.flip(count)));
    }
    return flips;
  }

  @Override
  public List<Stack> goals() {
    return List.of(sorted);
  }

  /** A flip undoes itself. */
  @Override
  public List<Successor<Stack>> predecessors(Stack stack) {
    return successors(stack);
  }

  @Override
  public Heuristic<Stack> heuristic() {
    return gapsFrom(sorted);
  }

  @Override
  public Heuristic<Stack> heuristicToStart() {
    return gapsFrom(start);
  }

  @Override
  public Object goalKey() {
    return sorted;
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.UNIT_COSTS, Trait.TWO_WAY, Trait.FEW_TRANSPOSITIONS, Trait.THREAD_SAFE);
  }

  @Override
  public Optional<String> asInput(Stack stack) {
    return Optional.of(stack + "\n");
  }

  /** A row for each pancake, with its size repeated across its width. */
  @Override
  public String picture(@Nullable Stack previous, Stack stack) {
    int height = stack.sizes().size();
    StringBuilder rows = new StringBuilder();
    for (int size : stack.sizes()) {
      String margin = "_ ".repeat(height - size);
      rows.append(margin).append((size + " ").repeat(2 * size + 1)).append(margin).append('\n');
    }
    return height > TALLEST_PICTURE ? draw(stack) : rows.toString();
  }

  /**
   * The gap heuristic (Helmert 2010): the neighbours, the plate included, that are not neighbours
   * in the target. A flip parts one pair only.
   */
  private static Heuristic<Stack> gapsFrom(Stack target) {
    int plate = target.sizes().size();
    int[] place = new int[plate + 1];
    for (int i = 0; i < plate; i++) {
      place[target.sizes().get(i)] = i;
    }
    return Heuristic.consistent(
        stack -> {
          int gaps = 0;
          int below = plate;
          for (int i = plate - 1; i >= 0; i--) {
            int here = place[stack.sizes().get(i)];
            gaps += Math.abs(here - below) > 1 ? 1 : 0;
            below = here;
          }
          return gaps;
        });
  }
}
