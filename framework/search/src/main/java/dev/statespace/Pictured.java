package dev.statespace;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A problem that refines how a replay shows its states. Without it, {@link Problem#draw} is shown
 * as a board in colours of the page's choosing.
 *
 * @param <S> the type of the states
 */
public interface Pictured<S extends State> extends Problem<S> {
  /**
   * How one symbol of a picture is shown.
   *
   * @param meaning its entry in the legend, or empty for none
   * @param label what is written on it, which may be nothing
   * @param color the piece's colour as {@code #rrggbb}, or empty for bare floor
   */
  record Look(String meaning, String label, String color) {
    /** Refuses a colour in any other form. */
    public Look {
      if (!color.matches("(#\\p{XDigit}{6})?")) {
        throw new IllegalArgumentException("expected a colour as #rrggbb, found '" + color + "'");
      }
    }
  }

  /** The looks of some of the picture's symbols. */
  default Map<String, Look> looks() {
    return Map.of();
  }

  /** What moves call the picture's rows, from the top. They are written beside it. */
  default List<String> rowNames() {
    return List.of();
  }

  /** What moves call the picture's columns, from the left. */
  default List<String> columnNames() {
    return List.of();
  }

  /**
   * The picture of a state just after the move from {@code previous}, which is null if there was no
   * move. It can show what the state itself forgets, such as where a push left the player. Where it
   * does, a solution that is printed step by step shows it too.
   */
  default String picture(@Nullable S previous, S state) {
    return draw(state);
  }
}
