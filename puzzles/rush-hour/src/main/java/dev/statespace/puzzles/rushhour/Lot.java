package dev.statespace.puzzles.rushhour;

import dev.statespace.Pictured.Look;
import dev.statespace.Problem;
import dev.statespace.Trait;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;

/**
 * A board's cars and walls, and how its moves and states are written, however a state is packed.
 *
 * @param cars the red one first
 * @param starts each car's position at the start
 * @param walls their cells
 */
record Lot(List<Car> cars, List<Integer> starts, List<Integer> walls) {
  static final int RED = 0;
  static final Set<Trait> TRAITS = Set.of(Trait.UNIT_COSTS, Trait.TWO_WAY, Trait.THREAD_SAFE);
  private static final int MOVES_PER_CAR = 2 * LotSize.LONGEST_SIDE;

  /** The problem in the fastest form that holds it. */
  Problem<?> toProblem() {
    return Jam.holds(this) ? new Jam(this) : new WideJam(this);
  }

  Car red() {
    return cars.get(RED);
  }

  LotSize size() {
    return red().board();
  }

  /** The number of a move, whose distance is positive to the right or down. */
  static int move(int car, int distance) {
    return car * MOVES_PER_CAR + LotSize.LONGEST_SIDE + distance;
  }

  String action(int move) {
    Car car = cars.get(move / MOVES_PER_CAR);
    int distance = move % MOVES_PER_CAR - LotSize.LONGEST_SIDE;
    String forward = car.across() ? " right " : " down ";
    String backward = car.across() ? " left " : " up ";
    return car.name() + (distance > 0 ? forward : backward) + Math.abs(distance);
  }

  /** Moves such as {@code B+2 A-1}, where plus is right or down. */
  static String notation(List<String> actions) {
    StringJoiner moves = new StringJoiner(" ");
    for (String action : actions) {
      moves.add(action.replaceFirst(" (right|down) ", "+").replaceFirst(" (left|up) ", "-"));
    }
    return moves.toString();
  }

  Optional<String> whyUnsolvable() {
    int tail = starts.get(RED);
    for (int at = 1; at < cars.size(); at++) {
      Car car = cars.get(at);
      if (car.across() && car.lane() == red().lane() && starts.get(at) > tail) {
        return Optional.of("car " + car.name() + " cannot leave the red car's lane");
      }
    }
    for (int wall : walls) {
      if (wall > red().cell(tail) && wall < red().cell(size().columns())) {
        return Optional.of("a wall blocks the red car's lane");
      }
    }
    return Optional.empty();
  }

  /** The board in rows, given each car's position. */
  String draw(IntUnaryOperator positions) {
    return rows(cells(positions, "."), isLettered() ? "" : " ");
  }

  /** One line in the usual size and letters, and else rows. */
  String asInput(IntUnaryOperator positions) {
    if (!isLettered()) {
      return rows(cells(positions, "-1"), " ") + "\n";
    }
    boolean isUsual =
        size().equals(LotSize.USUAL) && cars.stream().allMatch(car -> car.name().matches("[A-Z]"));
    return (isUsual ? String.join("", cells(positions, "o")) : draw(positions)) + "\n";
  }

  Map<String, Look> looks() {
    String red = red().name();
    Look redCar = new Look("the red car, which leaves on the right", red + " →", "#d21f26");
    return walls.isEmpty()
        ? Map.of(red, redCar)
        : Map.of(red, redCar, "x", new Look("wall", "", "#59616e"));
  }

  /** Whether each car can be told by one character, which 0 is not: it may be an empty cell. */
  private boolean isLettered() {
    return cars.stream().allMatch(car -> car.name().length() == 1 && !car.name().equals("0"));
  }

  private String rows(List<String> cells, String gap) {
    int width = cells.stream().mapToInt(String::length).max().orElseThrow();
    cells.replaceAll(cell -> " ".repeat(width - cell.length()) + cell);
    StringJoiner rows = new StringJoiner("\n");
    for (int at = 0; at < cells.size(); at += size().columns()) {
      rows.add(String.join(gap, cells.subList(at, at + size().columns())));
    }
    return rows.toString();
  }

  private List<String> cells(IntUnaryOperator positions, String empty) {
    String[] cells = new String[size().cells()];
    Arrays.fill(cells, empty);
    walls.forEach(wall -> cells[wall] = "x");
    for (int at = 0; at < cars.size(); at++) {
      Car car = cars.get(at);
      for (int along = 0; along < car.length(); along++) {
        cells[car.cell(positions.applyAsInt(at) + along)] = car.name();
      }
    }
    return Arrays.asList(cells);
  }
}
