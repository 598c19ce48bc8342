package dev.statespace.lab.replay;

import dev.statespace.Pictured;
import dev.statespace.Problem;
import dev.statespace.State;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Shows a state by its picture, which for a problem with no drawing code is its text. */
record PictureScene<S extends State>(Problem<S> problem) implements Scene<S> {
  private static final int LONGEST_PICTURE = 12_000;

  @Override
  public void describe(S state, Tape tape) {
    tape.text(picture(null, state));
  }

  /** The action, then the picture that it leaves, or nothing if that is the state's own. */
  @Override
  public void describeMove(@Nullable S previous, String action, S state, Tape tape) {
    tape.text(action);
    String moved = previous != null && problem instanceof Pictured ? picture(previous, state) : "";
    tape.text(moved.isEmpty() || moved.equals(picture(null, state)) ? "" : moved);
  }

  @Override
  public Map<String, Object> data() {
    Map<String, Object> data = new TreeMap<>(Map.of("kind", "pictures"));
    if (problem instanceof Pictured<S> pictured) {
      data.put("looks", new TreeMap<>(pictured.looks()));
      data.put("rowNames", pictured.rowNames());
      data.put("columnNames", pictured.columnNames());
    }
    return data;
  }

  String picture(@Nullable S previous, S state) {
    String picture =
        Scene.ask(
            state,
            () ->
                withoutLastLineEnds(
                    problem instanceof Pictured<S> pictured
                        ? pictured.picture(previous, state)
                        : problem.draw(state)));
    return picture.length() > LONGEST_PICTURE
        ? picture.substring(0, LONGEST_PICTURE) + "…"
        : picture;
  }

  /** A board's last cells may be blanks, which stay. A pattern would scan the whole picture. */
  private static String withoutLastLineEnds(String picture) {
    int end = picture.length();
    while (end > 0 && "\r\n".indexOf(picture.charAt(end - 1)) >= 0) {
      end--;
    }
    return picture.substring(0, end);
  }
}
