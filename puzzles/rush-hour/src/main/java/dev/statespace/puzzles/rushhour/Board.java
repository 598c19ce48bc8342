package dev.statespace.puzzles.rushhour;

import static dev.statespace.puzzles.rushhour.Car.CELLS;
import static dev.statespace.puzzles.rushhour.Car.SIDE;

import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.List;

/** Collects a board's cells with their places in the input, and finds the cars among them. */
final class Board {
  /** A cell's character, as an index into its line. */
  private record Cell(Line line, int index, char symbol) {}

  private final List<Cell> cells = new ArrayList<>();

  static boolean isSymbol(int character) {
    return (character >= 'A' && character <= 'Z') || "o.x".indexOf(character) >= 0;
  }

  /** Adds the cells in a part of a line, which must hold so many, blanks aside. */
  void add(Line line, int from, int to, int count) {
    String text = line.text();
    int before = cells.size();
    for (int at = from; at < to; at++) {
      char symbol = text.charAt(at);
      if (isSymbol(symbol)) {
        cells.add(new Cell(line, at, symbol));
      } else if (!Character.isWhitespace(symbol) && symbol != '\uFEFF') {
        throw line.errorAt(at, "a car (A to Z), an empty cell (o or .) or a wall (x)");
      }
    }
    if (cells.size() - before != count) {
      String what = count == CELLS ? "a board of " : "a row of ";
      throw line.errorAt(from, what + count + " cells", Integer.toString(cells.size() - before));
    }
  }

  Jam toJam() {
    if (cellsOf('A') == 0) {
      throw error(0, "the red car, A, on this board", "none");
    }
    List<Car> cars = new ArrayList<>();
    List<Integer> positions = new ArrayList<>();
    for (char letter = 'A'; letter <= 'Z'; letter++) {
      long covered = cellsOf(letter);
      if (covered != 0) {
        int first = Long.numberOfTrailingZeros(covered);
        boolean across = (covered >> first & 2) != 0;
        Car car =
            new Car(letter, across, across ? first / SIDE : first % SIDE, Long.bitCount(covered));
        int position = across ? first % SIDE : first / SIDE;
        check(car, position, covered);
        cars.add(car);
        positions.add(position);
      }
    }
    return new Jam(cars, positions, cellsOf('x'));
  }

  private void check(Car car, int position, long covered) {
    int first = Long.numberOfTrailingZeros(covered);
    String expected = "car " + car.letter() + " to be one straight run of two or more cells";
    if (car.length() == 1) {
      String hint =
          "OX".indexOf(car.letter()) < 0 ? "" : " (empty is o and a wall x, in lower case)";
      throw error(first, expected, "a single cell" + hint);
    }
    if (position > car.lastPosition() || car.cellsAt(position) != covered) {
      throw error(first, expected, car.length() + " cells that are not");
    }
    if (car.letter() == 'A' && !car.across()) {
      throw error(first, "the red car, A, to lie along a row", "it in a column");
    }
  }

  private long cellsOf(char symbol) {
    long found = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      found |= cells.get(cell).symbol() == symbol ? 1L << cell : 0;
    }
    return found;
  }

  private InputException error(int cell, String expected, String found) {
    return cells.get(cell).line().errorAt(cells.get(cell).index(), expected, found);
  }
}
