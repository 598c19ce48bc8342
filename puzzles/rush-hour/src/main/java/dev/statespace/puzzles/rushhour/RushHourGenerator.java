package dev.statespace.puzzles.rushhour;

import dev.statespace.UsageException;
import dev.statespace.packed.Packed;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Options;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;

/**
 * Solvable boards of {@code size} cars. Cars are parked around a red car at the exit, and of the
 * boards that they can be moved into, one far from any solved board is kept.
 */
final class RushHourGenerator implements Generator {
  private static final int MOST_CARS = 14;
  private static final int LAYOUTS = 10;
  private static final int MOST_BOARDS = 3_000;
  private static final int PARKING_ATTEMPTS = 300;
  private static final Car RED = new Car("A", true, 2, 2, LotSize.USUAL);

  @Override
  public String instance(int size, Random random, Options options) {
    if (size < 1 || size > MOST_CARS) {
      throw new UsageException("rush-hour: the size is the number of cars, from 1 to " + MOST_CARS);
    }
    String hardest = "";
    int mostMoves = -1;
    for (int layout = 0; layout < LAYOUTS; layout++) {
      Jam jam = solvedJam(size, random);
      List<Long> solved =
          movesFrom(List.of(jam.packedStart()), jam).keySet().stream().filter(jam::isGoal).toList();
      Map.Entry<Long, Integer> farthest =
          Collections.max(movesFrom(solved, jam).entrySet(), Map.Entry.comparingByValue());
      if (farthest.getValue() > mostMoves) {
        mostMoves = farthest.getValue();
        hardest = jam.asInput(new Packed(farthest.getKey())).orElseThrow();
      }
    }
    return hardest;
  }

  /** The boards nearest to some others, with the moves to each. */
  private static Map<Long, Integer> movesFrom(List<Long> sources, Jam jam) {
    Map<Long, Integer> moves = new LinkedHashMap<>();
    sources.forEach(source -> moves.put(source, 0));
    Queue<Long> waiting = new ArrayDeque<>(sources);
    while (!waiting.isEmpty() && moves.size() < MOST_BOARDS) {
      long state = waiting.remove();
      int further = moves.getOrDefault(state, 0) + 1;
      jam.successors(
          state,
          (next, move, cost) -> {
            if (moves.putIfAbsent(next, further) == null) {
              waiting.add(next);
            }
          });
    }
    return moves;
  }

  private static Jam solvedJam(int size, Random random) {
    while (true) {
      List<Car> cars = new ArrayList<>(List.of(RED));
      List<Integer> positions = new ArrayList<>(List.of(RED.lastPosition()));
      long taken = RED.cellsAt(RED.lastPosition());
      for (int attempt = 0; attempt < PARKING_ATTEMPTS && cars.size() < size; attempt++) {
        int length = random.nextInt(4) == 0 ? 3 : 2;
        Car car =
            new Car(
                Character.toString('A' + cars.size()),
                random.nextBoolean(),
                random.nextInt(LotSize.USUAL_SIDE),
                length,
                LotSize.USUAL);
        int position = random.nextInt(car.lastPosition() + 1);
        boolean inRedLane = car.across() && car.lane() == RED.lane();
        if (!inRedLane && (car.cellsAt(position) & taken) == 0) {
          cars.add(car);
          positions.add(position);
          taken |= car.cellsAt(position);
        }
      }
      if (cars.size() == size) {
        return new Jam(new Lot(cars, positions, List.of()));
      }
    }
  }
}
