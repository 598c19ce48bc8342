package dev.statespace.puzzles.rushhour;

import dev.statespace.text.InputException;
import dev.statespace.text.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the cars among a board's cells, and the red one among the cars. */
final class Board {
  /** What a car may be called. */
  static final String NAME = "[A-Za-z]|\\d{1,3}";

  /** A cell as it is written, and where: at an index into a word. */
  record Cell(String symbol, Token word, int index) {
    InputException error(String expected, String found) {
      return word.errorAt(index, expected, found);
    }
  }

  private static final Pattern CAR = Pattern.compile(NAME);
  private static final List<String> EMPTY_SIGNS = List.of(".", "-", "_", "0");

  private final List<Cell> cells;
  private final List<String> symbols;
  private final LotSize size;
  private final Optional<String> named;
  private final Map<String, Car> cars = new TreeMap<>();
  private final List<Integer> walls = new ArrayList<>();

  /**
   * Where cars are in lower case, or the user calls the red one {@code x}, that letter is a car
   * too, and so is {@code o} beside another empty sign. Beside {@code -1}, so is {@code 0}.
   */
  Board(List<Cell> cells, LotSize size, Optional<String> red) {
    this.cells = cells;
    this.symbols = cells.stream().map(Cell::symbol).toList();
    this.size = size;
    this.named = red;
    boolean lowerCase =
        red.equals(Optional.of("x"))
            || symbols.stream()
                .anyMatch(s -> Character.isLowerCase(s.charAt(0)) && !"oxr".contains(s));
    List<String> signs =
        symbols.contains("-1")
            ? List.of("-1")
            : EMPTY_SIGNS.stream().filter(symbols::contains).toList();
    if (signs.size() > 1) {
      throw cellOf(signs.get(1))
          .error("one sign for every empty cell", String.join(" and ", signs));
    }
    for (int cell = 0; cell < symbols.size(); cell++) {
      String symbol = symbols.get(cell);
      boolean empty =
          signs.contains(symbol) || (symbol.equals("o") && (!lowerCase || signs.isEmpty()));
      if (symbol.equals("x") && !lowerCase) {
        walls.add(cell);
      } else if (!empty && !cars.containsKey(symbol)) {
        cars.put(symbol, carAt(cell));
      }
    }
  }

  static boolean isCapital(int character) {
    return character >= 'A' && character <= 'Z';
  }

  /** The board, or one error for all that its file and the options leave open. */
  Lot toLot(Optional<Integer> statedRows) {
    List<InputException> unsettled = new ArrayList<>();
    if (statedRows.map(rows -> rows != size.rows()).orElse(!size.isSquare())) {
      String found = size.rows() + " rows of " + size.columns();
      String expected = statedRows.map(rows -> rows + " rows").orElse("a square board");
      unsettled.add(cells.get(0).error(expected, found).needing("rows", "" + size.rows()));
    }
    Optional<Car> red = named.isPresent() ? Optional.of(namedCar(named.get())) : onlyRed(unsettled);
    InputException.throwAll(unsettled);
    List<Car> ordered = new ArrayList<>(cars.values());
    ordered.remove(red.orElseThrow());
    ordered.add(Lot.RED, red.orElseThrow());
    List<Integer> starts = new ArrayList<>();
    for (Car car : ordered) {
      int first = symbols.indexOf(car.name());
      starts.add(car.across() ? first % size.columns() : first / size.columns());
    }
    return new Lot(ordered, starts, walls);
  }

  private Car namedCar(String name) {
    Car car = cars.get(name);
    if (car == null) {
      throw cells.get(0).error("the red car, " + name + ", on this board", "none");
    }
    if (!car.across()) {
      throw cellOf(name).error("the red car, " + name + ", to lie along a row", "it in a column");
    }
    return car;
  }

  /** The one car with a red car's letter, unless another has the usual row and it does not. */
  private Optional<Car> onlyRed(List<InputException> unsettled) {
    List<Car> across = cars.values().stream().filter(Car::across).toList();
    List<Car> lettered = withNames(across, "x", "r");
    lettered = lettered.isEmpty() ? withNames(across, "A", "X") : lettered;
    List<Car> inExitRow =
        across.stream().filter(car -> car.lane() == (size.rows() - 1) / 2).toList();
    if (lettered.size() == 1 && (inExitRow.isEmpty() || inExitRow.containsAll(lettered))) {
      return Optional.of(lettered.get(0));
    }
    List<String> likely =
        Stream.concat(inExitRow.stream(), lettered.stream()).distinct().map(Car::name).toList();
    likely = likely.isEmpty() ? across.stream().map(Car::name).toList() : likely;
    if (likely.isEmpty()) {
      throw cells.get(0).error("the red car to lie along a row", "no car that does");
    }
    String found = lettered.isEmpty() ? "none called A or X" : String.join(" and ", likely);
    unsettled.add(
        cellOf(likely.get(0))
            .error("one car that could be the red one", found)
            .needing("red", likely.get(0), likely.stream().skip(1).toArray(String[]::new)));
    return Optional.empty();
  }

  private static List<Car> withNames(List<Car> cars, String one, String other) {
    return cars.stream().filter(car -> car.name().equals(one) || car.name().equals(other)).toList();
  }

  private Car carAt(int first) {
    String name = symbols.get(first);
    Cell cell = cells.get(first);
    if (!CAR.matcher(name).matches()) {
      throw cell.word()
          .errorAt(cell.index(), "a car (A to Z), an empty cell (o or .) or a wall (x)");
    }
    int length = Collections.frequency(symbols, name);
    String expected = "car " + name + " to be one straight run of two or more cells";
    if (length == 1) {
      String hint = "OX".contains(name) ? " (empty is o and a wall x, in lower case)" : "";
      throw cell.error(expected, "a single cell" + hint);
    }
    int row = first / size.columns();
    int column = first % size.columns();
    boolean across = symbols.get(first + 1).equals(name);
    Car car = new Car(name, across, across ? row : column, length, size);
    int position = across ? column : row;
    for (int along = position; along < position + length; along++) {
      if (position > car.lastPosition() || !symbols.get(car.cell(along)).equals(name)) {
        throw cell.error(expected, length + " cells that are not");
      }
    }
    return car;
  }

  private Cell cellOf(String symbol) {
    return cells.get(symbols.indexOf(symbol));
  }
}
