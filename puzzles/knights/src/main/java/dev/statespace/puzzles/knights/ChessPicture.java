package dev.statespace.puzzles.knights;

import dev.statespace.Pictured;
import dev.statespace.State;
import java.util.List;
import java.util.Map;

/** How a replay shows the symbols of {@link Boards#text}, in either form of the puzzle. */
interface ChessPicture<S extends State> extends Pictured<S> {
  @Override
  default List<String> rowNames() {
    return List.of("5", "4", "3", "2", "1");
  }

  @Override
  default List<String> columnNames() {
    return List.of("a", "b", "c", "d", "e");
  }

  @Override
  default Map<String, Look> looks() {
    // In outline, a knight takes the colour of its piece.
    return Map.of(
        "0", new Look("white knight", "♘", "#fdfaf0"),
        "1", new Look("black knight", "♘", "#20242c"),
        "*", new Look("", "", ""));
  }
}
