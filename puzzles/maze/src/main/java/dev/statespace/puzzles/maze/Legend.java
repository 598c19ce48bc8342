package dev.statespace.puzzles.maze;

import static dev.statespace.puzzles.maze.MazeSigns.ANY_WALL;
import static dev.statespace.puzzles.maze.MazeSigns.WALLS;
import static dev.statespace.puzzles.maze.MazeSigns.holdsAny;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.statespace.plugin.Options;
import dev.statespace.text.InputException;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a drawing's symbols mean: what the options say, and else the documented legends. Where both
 * are silent, it notes the option to add and goes on as if it were given, to find any more.
 */
final class Legend {

  private static final String LIKELY_STARTS = "P@OoMRI2";
  private static final String FLOOR = " .·⬜";

  /** Ghosts and capsules do not stand in a search's way. */
  private static final String PACMAN_FLOOR = " .-oG1234";

  /** The start of a row or a column that names the others. */
  private static final Pattern LABELS = Pattern.compile("(?is).?(?:012|123|abc).*");

  private final Drawing drawing;
  private final Options options;
  private final List<InputException> unsettled;
  private final BitSet unexplained = new BitSet();
  private final BitSet repeated = new BitSet();
  private final BitSet walls;
  private final BitSet starts;
  private final BitSet goals;
  private final BitSet floor;

  Legend(Drawing drawing, Options options, List<InputException> unsettled) {
    this.drawing = drawing;
    this.options = options;
    this.unsettled = unsettled;
    for (DrawnRow row : drawing.rows()) {
      note(row.symbols());
    }
    walls = take(MazeOptions.symbols(options, MazeOptions.WALL));
    floor = take(MazeOptions.symbols(options, MazeOptions.FLOOR));
    starts = take(MazeOptions.symbols(options, MazeOptions.START));
    goals = take(MazeOptions.symbols(options, MazeOptions.GOAL));
    readAsDocumented();
    if (!unexplained.isEmpty()) {
      refuseUnreadable();
      askForMarks();
      askForWalls();
      askForFloor();
      floor.or(unexplained);
    }
  }

  /** A row in the judge's legend. */
  String translate(String symbols) {
    byte[] row = new byte[symbols.length()];
    int cells = 0;
    for (int at = 0; at < row.length; ) {
      int symbol = symbols.codePointAt(at);
      row[cells++] = (byte) translate(symbol);
      at += Character.charCount(symbol);
    }
    return new String(row, 0, cells, US_ASCII);
  }

  private char translate(int symbol) {
    if (walls.get(symbol)) {
      return '#';
    }
    return starts.get(symbol) ? 'S' : goals.get(symbol) ? 'G' : '.';
  }

  /** Whether spaces are the floor, so that an editor may have trimmed some of it. */
  boolean hasBlankFloor() {
    return !drawing.top().listed() && (floor.isEmpty() || (floor.get(' ') && !floor.get('.')));
  }

  /** A second start is a slip, unless the user named its character. */
  boolean allowsSeveralStarts() {
    return options.find(MazeOptions.START).isPresent();
  }

  private void note(String symbols) {
    for (int at = drawing.indent(); at < symbols.length(); ) {
      int symbol = symbols.codePointAt(at);
      if (!repeated.get(symbol)) {
        (unexplained.get(symbol) ? repeated : unexplained).set(symbol);
      }
      at += Character.charCount(symbol);
    }
  }

  private void readAsDocumented() {
    if (options.find(MazeOptions.WALL).isEmpty()) {
      walls.or(take(WALLS.stream().filter(this::couldBeWalls).findFirst().orElse("")));
    }
    boolean pacman = walls.get('%') && (unexplained.get('P') || starts.get('P'));
    if (!allowsSeveralStarts()) {
      starts.or(pacman ? take("P") : takeMark("SA", "start"));
    }
    if (options.find(MazeOptions.GOAL).isEmpty()) {
      String letters =
          starts.intersects(set("Aa")) ? "B" : starts.intersects(set("Ss")) ? "GEF" : "GEFB";
      goals.or(pacman ? take(".") : takeMark(letters, "goal"));
    }
    floor.or(take(pacman ? PACMAN_FLOOR : FLOOR));
  }

  private boolean couldBeWalls(String symbols) {
    // Dashes alone are more often floor than wall, and one X or star is a mark or a slip.
    BitSet telling = set(symbols.replace("-", ""));
    return (holdsAny(symbols, "X*") ? repeated : unexplained).intersects(telling)
        && unexplained.intersects(telling);
  }

  /** The one of these letters that the drawing has, in either case. */
  private BitSet takeMark(String letters, String role) {
    List<BitSet> found =
        letters
            .chars()
            .mapToObj(Character::toString)
            .map(letter -> take(letter + letter.toLowerCase(Locale.ROOT)))
            .filter(mark -> !mark.isEmpty())
            .toList();
    if (found.size() > 1) {
      unsettled.add(
          drawing
              .errorAt(found.get(1).nextSetBit(0), "no second letter for the " + role)
              .needing(role, text(found.get(0)), text(found.get(1))));
      found.stream().skip(1).forEach(unexplained::or);
    }
    return found.isEmpty() ? new BitSet() : found.get(0);
  }

  private void refuseUnreadable() {
    if (Character.isISOControl(unexplained.nextSetBit(0))) {
      throw drawing.errorAt(unexplained.nextSetBit(0), "a cell of a certain width");
    }
    if (walls.get('|') && unexplained.get('_') && options.find(MazeOptions.FLOOR).isEmpty()) {
      throw drawing.errorAt('_', "walls that take up cells of their own, as in +--+");
    }
  }

  /** Offers the symbols that occur once for the ends that are not known. */
  private void askForMarks() {
    if (starts.isEmpty() && options.find(MazeOptions.FROM).isEmpty()) {
      askForMark("start", starts);
    }
    if (goals.isEmpty()
        && options.find(MazeOptions.TO).isEmpty()
        && options.get(MazeOptions.GOALS) == MazeOptions.Goals.REQUIRED) {
      askForMark("goal", goals);
    }
  }

  private void askForMark(String role, BitSet marks) {
    Optional<String> once =
        unexplained.stream()
            .filter(symbol -> !repeated.get(symbol) && "01".indexOf(symbol) < 0)
            .mapToObj(Character::toString)
            .min(Comparator.comparing(symbol -> !LIKELY_STARTS.contains(symbol)))
            .or(() -> Optional.of(".").filter(dot -> floor.get('.') && !repeated.get('.')));
    if (once.isPresent()) {
      int symbol = once.get().codePointAt(0);
      marks.set(symbol);
      unexplained.clear(symbol);
      floor.clear(symbol);
      unsettled.add(
          drawing.errorAt(symbol, "a known mark for the " + role).needing(role, once.get()));
    }
  }

  private void askForWalls() {
    if (unexplained.isEmpty()
        || options.find(MazeOptions.WALL).isPresent()
        || options.find(MazeOptions.FLOOR).isPresent()) {
      return;
    }
    InputException stray =
        drawing.errorAt(unexplained.nextSetBit(0), "a wall, floor or mark of a known legend");
    if (walls.isEmpty() && unexplained.intersects(set("01"))) {
      walls.or(take("1"));
      unsettled.add(stray.needing("wall", "1", "0"));
      return;
    }
    walls.or(take(ANY_WALL));
    int corner = drawing.top().symbols().strip().codePointAt(0);
    walls.or(take(walls.isEmpty() ? Character.toString(corner) : ""));
    unsettled.add(stray.needing("wall", walls.isEmpty() ? "#" : text(walls)));
  }

  /** Beside named walls the rest is floor, unless some of it may be a frame or the rows' labels. */
  private void askForFloor() {
    if (unexplained.isEmpty()) {
      return;
    }
    BitSet open = (BitSet) floor.clone();
    open.or(unexplained);
    String firstColumn =
        drawing.rows().stream()
            .limit(4)
            .map(row -> Character.toString((row.symbols().strip() + " ").codePointAt(0)))
            .collect(Collectors.joining());
    String top = drawing.top().symbols();
    boolean doubtful =
        unexplained.intersects(set(ANY_WALL))
            || LABELS.matcher(top).matches()
            || LABELS.matcher(firstColumn).matches()
            || (top.matches(".*\\p{L}{3}.*") && !holdsAny(top, text(walls)));
    if (options.find(MazeOptions.FLOOR).isPresent()
        || (doubtful && (open.cardinality() > 1 || walls.isEmpty()))) {
      unsettled.add(
          drawing
              .errorAt(
                  ANY_WALL
                      .chars()
                      .filter(unexplained::get)
                      .findFirst()
                      .orElse(unexplained.length() - 1),
                  "a wall, floor or a mark")
              .needing("floor", text(open)));
    }
  }

  /** Those of the symbols that the drawing has, and that had no meaning yet. */
  private BitSet take(String symbols) {
    BitSet taken = set(symbols);
    taken.and(unexplained);
    unexplained.andNot(taken);
    return taken;
  }

  private static String text(BitSet symbols) {
    return new String(symbols.stream().toArray(), 0, symbols.cardinality()).replace(" ", "space");
  }

  private static BitSet set(String symbols) {
    BitSet set = new BitSet();
    symbols.codePoints().forEach(set::set);
    return set;
  }
}
