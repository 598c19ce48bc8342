package dev.statespace.puzzles.hanoi;

import dev.statespace.Heuristic;
import dev.statespace.Pictured;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules: a move takes a peg's top disc to an empty peg or onto a larger disc. */
record Hanoi(int discs, char lastPeg) implements Reversible<Hanoi.Towers>, Pictured<Hanoi.Towers> {
  static final char FIRST_PEG = 'A';
  static final int MOST_DISCS = 20;

  /** The letter of each disc's peg, from the smallest disc to the largest. */
  record Towers(String pegs) implements State {
    /** The smallest disc on a peg, from 0. An empty peg counts as larger than any disc. */
    int top(char peg) {
      int disc = pegs.indexOf(peg);
      return disc < 0 ? pegs.length() : disc;
    }

    Towers move(char from, char to) {
      char[] moved = pegs.toCharArray();
      moved[top(from)] = to;
      return new Towers(new String(moved));
    }

    @Override
    public String toString() {
      return pegs;
    }
  }

  @Override
  public Towers start() {
    return allOn(FIRST_PEG);
  }

  @Override
  public boolean isGoal(Towers towers) {
    return towers.equals(allOn(lastPeg));
  }

  @Override
  public List<Successor<Towers>> successors(Towers towers) {
    return moves(towers, false);
  }

  @Override
  public List<Towers> goals() {
    return List.of(allOn(lastPeg));
  }

  @Override
  public List<Successor<Towers>> predecessors(Towers towers) {
    return moves(towers, true);
  }

  @Override
  public Heuristic<Towers> heuristic() {
    return infinitePegs(lastPeg);
  }

  @Override
  public Heuristic<Towers> heuristicToStart() {
    return infinitePegs(FIRST_PEG);
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.UNIT_COSTS, Trait.TWO_WAY, Trait.THREAD_SAFE);
  }

  /** The pegs side by side on their letters. A disc is its number, repeated across its width. */
  @Override
  public String picture(@Nullable Towers previous, Towers towers) {
    String[] rows = new String[discs + 1];
    Arrays.fill(rows, "");
    for (char peg = FIRST_PEG; peg <= lastPeg; peg++) {
      int row = discs;
      rows[row--] += (peg + " ").repeat(2 * discs + 1);
      for (int size = discs; row >= 0; size--) {
        if (size <= 0) {
          rows[row--] += "_ ".repeat(discs) + "| " + "_ ".repeat(discs);
        } else if (towers.pegs().charAt(size - 1) == peg) {
          String margin = "_ ".repeat(discs - size);
          rows[row--] += margin + (size + " ").repeat(2 * size + 1) + margin;
        }
      }
    }
    return String.join("\n", rows);
  }

  @Override
  public Map<String, Look> looks() {
    return Stream.of("A", "B", "C", "D")
        .collect(Collectors.toMap(peg -> peg, peg -> new Look("", peg, "#59616e")));
  }

  boolean hasThreePegs() {
    return lastPeg == 'C';
  }

  /**
   * The true distance on three pegs. A disc that is not where it should be needs all the smaller
   * ones on the third peg first, and then it and they take 2^disc moves.
   */
  static double threePegDistance(Towers towers) {
    long moves = 0;
    int target = 'C';
    for (int disc = towers.pegs().length() - 1; disc >= 0; disc--) {
      char peg = towers.pegs().charAt(disc);
      if (peg != target) {
        moves += 1L << disc;
        target = 'A' + 'B' + 'C' - peg - target;
      }
    }
    return (double) moves;
  }

  /** With pegs to spare, a disc that must move does so twice, or once from another peg's bottom. */
  private static Heuristic<Towers> infinitePegs(char target) {
    return Heuristic.consistent(
        towers -> {
          int moves = 0;
          for (int disc = towers.pegs().length() - 1; disc >= 0; disc--) {
            char peg = towers.pegs().charAt(disc);
            if (peg != target) {
              moves += towers.pegs().lastIndexOf(peg) == disc ? 1 : 2;
            } else if (moves > 0) {
              moves += 2;
            }
          }
          return moves;
        });
  }

  private List<Successor<Towers>> moves(Towers towers, boolean backward) {
    List<Successor<Towers>> moves = new ArrayList<>();
    for (char from = FIRST_PEG; from <= lastPeg; from++) {
      for (char to = FIRST_PEG; to <= lastPeg; to++) {
        if (towers.top(from) < towers.top(to)) {
          String action = backward ? to + "-" + from : from + "-" + to;
          moves.add(Successor.of(action, towers.move(from, to)));
        }
      }
    }
    return moves;
  }

  private Towers allOn(char peg) {
    return new Towers(String.valueOf(peg).repeat(discs));
  }
}
