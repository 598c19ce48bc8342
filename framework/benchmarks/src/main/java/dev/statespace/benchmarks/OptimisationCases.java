package dev.statespace.benchmarks;

import dev.statespace.StateSpace;
import dev.statespace.benchmarks.Ratio.Side;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Rewards, dominance, symmetry and counting, each against the loop that a user would write. */
final class OptimisationCases {
  private static final int VALVES = 15;
  private static final int BATTERY = 200;
  private static final int BOARD = 5;
  private static final BigInteger PRIME = BigInteger.valueOf(1_000_000_007);

  private record Cave(int at, int minutes, int opened) {}

  private record Car(int at, int charge) {}

  private record Trip(int at, int charge, int cost) {}

  private record Hike(int at, long visited) {}

  private record Dice(int thrown, int sum) {}

  private final InstanceSize size;
  private final int[] numbers = new Random(1).ints(1 << 17, 0, 1000).toArray();
  private final int[][] tunnels = new int[VALVES + 1][VALVES];
  private final int[][] roads;
  private final int[][] junctions;
  private final int[][] squares = grid(BOARD);

  private OptimisationCases(InstanceSize size) {
    this.size = size;
    roads = grid(size.pick(List.of(20, 100, 300)));
    junctions = grid(size.pick(List.of(4, 6, 6)));
    for (int from = 0; from <= VALVES; from++) {
      for (int to = 0; to < VALVES; to++) {
        tunnels[from][to] =
            2
                + Math.abs(numbers[from] % 5 - numbers[to] % 5)
                + Math.abs(numbers[from] / 200 - numbers[to] / 200);
      }
    }
  }

  static List<Ratio> ratios(InstanceSize size) {
    return List.of(
        ratio(
            "pressure",
            1.5,
            size,
            OptimisationCases::pressure,
            it -> it.pressure(VALVES, it.minutes(), 0)),
        ratio("electric-car", 1.5, size, OptimisationCases::drive, OptimisationCases::driveByHand),
        ratio("longest-walk", 3, size, OptimisationCases::hike, it -> it.hike(0, 1)),
        ratio("like-pieces", 1.5, size, OptimisationCases::slide, OptimisationCases::slideByHand),
        ratio(
            "ways",
            1.5,
            size,
            OptimisationCases::ways,
            it -> it.ways(new Dice(0, 0), new HashMap<>()).mod(PRIME).doubleValue()));
  }

  private static Ratio ratio(
      String name,
      double target,
      InstanceSize size,
      ToDoubleFunction<OptimisationCases> ours,
      ToDoubleFunction<OptimisationCases> loop) {
    Side expression = QuestionCases.side("expression", () -> new OptimisationCases(size), ours);
    return new Ratio(
        "best-" + name,
        target,
        expression,
        QuestionCases.side("loop", () -> new OptimisationCases(size), loop));
  }

  /** By cell of a square: its neighbours. */
  private static int[][] grid(int side) {
    int[][] around = new int[side * side][];
    Arrays.setAll(
        around,
        cell ->
            IntStream.of(cell - side, cell - 1, cell + 1, cell + side)
                .filter(
                    next ->
                        next >= 0
                            && next < side * side
                            && (next / side == cell / side || next % side == cell % side))
                .toArray());
    return around;
  }

  private int minutes() {
    return size.pick(List.of(15, 30, 34));
  }

  private int flow(int valve) {
    return 3 + numbers[100 + valve] % 23;
  }

  /** Opens valves, each of which releases its flow for every minute that is left. */
  private double pressure() {
    return StateSpace.from(new Cave(VALVES, minutes(), 0))
        .<Integer>successors(
            (cave, moves) -> {
              for (int to = 0; to < VALVES; to++) {
                int left = cave.minutes - tunnels[cave.at][to];
                if ((cave.opened >> to & 1) == 0 && left > 0) {
                  moves.add(to, new Cave(to, left, cave.opened | 1 << to), left * flow(to));
                }
              }
            })
        .dominance(cave -> cave.opened * (VALVES + 1) + cave.at, Cave::minutes)
        .maximize()
        .orElseThrow()
        .reward();
  }

  private int pressure(int at, int minutes, int opened) {
    int best = 0;
    for (int to = 0; to < VALVES; to++) {
      int left = minutes - tunnels[at][to];
      if ((opened >> to & 1) == 0 && left > 0) {
        best = Math.max(best, left * flow(to) + pressure(to, left, opened | 1 << to));
      }
    }
    return best;
  }

  /** The charge after a move to a cell, of which one in a hundred has a charger. */
  private int chargeAt(int cell, int before) {
    int left = before - 1 - numbers[cell] % 9;
    return left >= 0 && numbers[cell] < 10 ? BATTERY : left;
  }

  private int toll(int cell) {
    return 1 + numbers[cell] / 100;
  }

  private double drive() {
    return StateSpace.from(new Car(0, BATTERY))
        .<Integer>successors(
            (car, moves) -> {
              for (int to : roads[car.at]) {
                int charge = chargeAt(to, car.charge);
                if (charge >= 0) {
                  moves.add(to, new Car(to, charge), toll(to));
                }
              }
            })
        .until(car -> car.at == roads.length - 1)
        .dominance(Car::at, Car::charge)
        .shortestPath()
        .orElseThrow()
        .cost();
  }

  private double driveByHand() {
    int[] mostCharge = new int[roads.length];
    Arrays.fill(mostCharge, -1);
    Queue<Trip> open = new PriorityQueue<>(Comparator.comparingInt(Trip::cost));
    Trip trip = new Trip(0, BATTERY, 0);
    for (; trip.at != roads.length - 1; trip = open.remove()) {
      if (trip.charge > mostCharge[trip.at]) {
        mostCharge[trip.at] = trip.charge;
        for (int to : roads[trip.at]) {
          int charge = chargeAt(to, trip.charge);
          if (charge > mostCharge[to]) {
            open.add(new Trip(to, charge, trip.cost + toll(to)));
          }
        }
      }
    }
    return trip.cost;
  }

  private double hike() {
    return StateSpace.from(new Hike(0, 1))
        .<Integer>successors(
            (hike, moves) -> {
              for (int to : junctions[hike.at]) {
                if ((hike.visited >> to & 1) == 0) {
                  moves.add(to, new Hike(to, hike.visited | 1L << to), numbers[hike.at + to]);
                }
              }
            })
        .until(hike -> hike.at == junctions.length - 1)
        .maximize()
        .orElseThrow()
        .reward();
  }

  private int hike(int at, long visited) {
    if (at == junctions.length - 1) {
      return 0;
    }
    int best = Integer.MIN_VALUE;
    for (int to : junctions[at]) {
      if ((visited >> to & 1) == 0) {
        best = Math.max(best, numbers[at + to] + hike(to, visited | 1L << to));
      }
    }
    return best;
  }

  private List<Integer> pieces() {
    return IntStream.range(0, size.pick(List.of(3, 6, 8))).boxed().toList();
  }

  private List<List<Integer>> slides(List<Integer> pieces) {
    List<List<Integer>> next = new ArrayList<>();
    for (int piece = 0; piece < pieces.size(); piece++) {
      for (int to : squares[pieces.get(piece)]) {
        if (!pieces.contains(to)) {
          List<Integer> moved = new ArrayList<>(pieces);
          moved.set(piece, to);
          next.add(moved);
        }
      }
    }
    return next;
  }

  private static List<Integer> sorted(List<Integer> pieces) {
    List<Integer> sorted = new ArrayList<>(pieces);
    sorted.sort(null);
    return sorted;
  }

  private boolean isAcross(List<Integer> pieces) {
    return pieces.stream().allMatch(square -> square >= squares.length - pieces.size());
  }

  private double slide() {
    return StateSpace.from(pieces())
        .moves(this::slides)
        .until(this::isAcross)
        .distinctBy(OptimisationCases::sorted)
        .shortestPath()
        .orElseThrow()
        .cost();
  }

  private double slideByHand() {
    Map<List<Integer>, Integer> depths = new HashMap<>(Map.of(pieces(), 0));
    Queue<List<Integer>> open = new ArrayDeque<>(List.of(pieces()));
    while (true) {
      List<Integer> pieces = open.remove();
      int depth = depths.getOrDefault(sorted(pieces), 0);
      if (isAcross(pieces)) {
        return depth;
      }
      for (List<Integer> next : slides(pieces)) {
        if (depths.putIfAbsent(sorted(next), depth + 1) == null) {
          open.add(next);
        }
      }
    }
  }

  private int dice() {
    return size.pick(List.of(20, 300, 900));
  }

  private List<Dice> throwsAfter(Dice dice, int count) {
    List<Dice> next = new ArrayList<>();
    for (int pips = 1; pips <= 6 && dice.thrown < count; pips++) {
      next.add(new Dice(dice.thrown + 1, dice.sum + pips));
    }
    return next;
  }

  /** The ways in which some dice come to three times their number. */
  private double ways() {
    int count = dice();
    return StateSpace.from(new Dice(0, 0))
        .moves(dice -> throwsAfter(dice, count))
        .to(new Dice(count, 3 * count))
        .countPaths()
        .mod(PRIME)
        .doubleValue();
  }

  private BigInteger ways(Dice dice, Map<Dice, BigInteger> known) {
    BigInteger ways = known.get(dice);
    if (ways == null) {
      int count = dice();
      ways = dice.equals(new Dice(count, 3 * count)) ? BigInteger.ONE : BigInteger.ZERO;
      for (Dice next : throwsAfter(dice, count)) {
        ways = ways.add(ways(next, known));
      }
      known.put(dice, ways);
    }
    return ways;
  }
}
