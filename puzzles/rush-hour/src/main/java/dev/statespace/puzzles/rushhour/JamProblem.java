package dev.statespace.puzzles.rushhour;

import dev.statespace.Pictured;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Trait;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;

/** A board to solve, and how its moves and states are written, however a state is packed. */
abstract class JamProblem<S extends State> implements Pictured<S> {
  private static final int MOVES_PER_CAR = 2 * LotSize.LONGEST_SIDE;

  final Lot lot;

  JamProblem(Lot lot) {
    this.lot = lot;
  }

  /** Each car's position in a state. */
  abstract IntUnaryOperator positions(S state);

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.UNIT_COSTS, Trait.TWO_WAY, Trait.THREAD_SAFE);
  }

  /** The number of a move, whose distance is positive to the right or down. */
  static int move(int car, int distance) {
    return car * MOVES_PER_CAR + LotSize.LONGEST_SIDE + distance;
  }

  public String action(int move) {
    Car car = lot.cars().get(move / MOVES_PER_CAR);
    int distance = move % MOVES_PER_CAR - LotSize.LONGEST_SIDE;
    String forward = car.across() ? " right " : " down ";
    String backward = car.across() ? " left " : " up ";
    return car.name() + (distance > 0 ? forward : backward) + Math.abs(distance);
  }

  /** Moves such as {@code B+2 A-1}, where plus is right or down. */
  @Override
  public Optional<String> notation(Solution<S> solution) {
    StringJoiner moves = new StringJoiner(" ");
    for (String action : solution.actions()) {
      moves.add(action.replaceFirst(" (right|down) ", "+").replaceFirst(" (left|up) ", "-"));
    }
    return Optional.of(moves.toString());
  }

  @Override
  public Optional<String> whyUnsolvable() {
    int tail = lot.starts().get(Lot.RED);
    for (int at = 1; at < lot.cars().size(); at++) {
      Car car = lot.cars().get(at);
      if (car.across() && car.lane() == lot.red().lane() && lot.starts().get(at) > tail) {
        return Optional.of("car " + car.name() + " cannot leave the red car's lane");
      }
    }
    for (int wall : lot.walls()) {
      if (wall > lot.red().cell(tail) && wall < lot.red().cell(lot.size().columns())) {
        return Optional.of("a wall blocks the red car's lane");
      }
    }
    return Optional.empty();
  }

  @Override
  public String draw(S state) {
    return rows(cells(state, "."), isLettered() ? "" : " ");
  }

  /** One line in the usual size and letters, and else rows. */
  @Override
  public Optional<String> asInput(S state) {
    if (!isLettered()) {
      return Optional.of(rows(cells(state, "-1"), " ") + "\n");
    }
    boolean isUsual =
        lot.size().equals(LotSize.USUAL)
            && lot.cars().stream().allMatch(car -> car.name().matches("[A-Z]"));
    return Optional.of((isUsual ? String.join("", cells(state, "o")) : draw(state)) + "\n");
  }

  @Override
  public Map<String, Look> looks() {
    String red = lot.red().name();
    Look redCar = new Look("the red car, which leaves on the right", red + " →", "#d21f26");
    return lot.walls().isEmpty()
        ? Map.of(red, redCar)
        : Map.of(red, redCar, "x", new Look("wall", "", "#59616e"));
  }

  /** Whether each car can be told by one character, which 0 is not: it may be an empty cell. */
  private boolean isLettered() {
    return lot.cars().stream().allMatch(car -> car.name().length() == 1 && !car.name().equals("0"));
  }

  private String rows(List<String> cells, String gap) {
    int width = cells.stream().mapToInt(String::length).max().orElseThrow();
    cells.replaceAll(cell -> " ".repeat(width - cell.length()) + cell);
    StringJoiner rows = new StringJoiner("\n");
    for (int at = 0; at < cells.size(); at += lot.size().columns()) {
      rows.add(String.join(gap, cells.subList(at, at + lot.size().columns())));
    }
    return rows.toString();
  }

  private List<String> cells(S state, String empty) {
    IntUnaryOperator positions = positions(state);
    String[] cells = new String[lot.size().cells()];
    Arrays.fill(cells, empty);
    lot.walls().forEach(wall -> cells[wall] = "x");
    for (int at = 0; at < lot.cars().size(); at++) {
      Car car = lot.cars().get(at);
      for (int along = 0; along < car.length(); along++) {
        cells[car.cell(positions.applyAsInt(at) + along)] = car.name();
      }
    }
    return Arrays.asList(cells);
  }
}
