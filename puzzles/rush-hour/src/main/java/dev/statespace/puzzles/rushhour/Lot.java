package dev.statespace.puzzles.rushhour;

import java.util.List;

/**
 * A board's cars and walls.
 *
 * @param cars the red one first
 * @param starts each car's position at the start
 * @param walls their cells
 */
record Lot(List<Car> cars, List<Integer> starts, List<Integer> walls) {
  static final int RED = 0;

  Car red() {
    return cars.get(RED);
  }

  LotSize size() {
    return red().board();
  }
}
