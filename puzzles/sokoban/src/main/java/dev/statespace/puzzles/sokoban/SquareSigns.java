package dev.statespace.puzzles.sokoban;

import dev.statespace.UsageException;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What each character of a level means: what the options say, and else what it does in XSB. */
final class SquareSigns {
  private static final List<Option<String>> KINDS =
      List.of(
          Option.text("wall", "the characters of a wall, besides #"),
          Option.text("box", "the characters of a box, besides $"),
          Option.text("player", "the characters of the player, besides @"),
          Option.text("goal", "the characters of a goal, besides a dot"),
          Option.text("box-on-goal", "the characters of a box on a goal, besides *"),
          Option.text("player-on-goal", "the characters of the player on a goal, besides +"),
          Option.text("floor", "the characters of the floor, besides a space"));

  /** XSB's sign for each of the kinds. */
  private static final String XSB = "#$@.*+ ";

  private static final String SPELLINGS = "#@+$*. -_pPbB|";
  private static final String MEANINGS = "#@+$*.   @+$*|";

  /** What a character means that is in no legend. */
  static final char NOTHING = 0;

  static final List<Option<?>> OPTIONS = List.copyOf(KINDS);

  private final Map<Character, Character> named = new HashMap<>();

  SquareSigns(Options options) {
    for (int kind = 0; kind < KINDS.size(); kind++) {
      for (char sign : options.find(KINDS.get(kind)).orElse("").toCharArray()) {
        if (named.put(sign, XSB.charAt(kind)) != null) {
          throw new UsageException("sokoban: the options name '" + sign + "' twice");
        }
      }
    }
  }

  /** A line without any comment at its end. */
  static String content(Line line) {
    String text = line.text();
    return (text.contains(";") ? text.substring(0, text.indexOf(';')) : text).stripTrailing();
  }

  /** XSB's sign for a character, or {@code |} for a row's end, or {@link #NOTHING}. */
  char meaning(char sign) {
    int standard = SPELLINGS.indexOf(sign);
    return named.getOrDefault(sign, standard < 0 ? NOTHING : MEANINGS.charAt(standard));
  }

  /** Whether a text has a character that means one of these. */
  boolean holds(String text, String meanings) {
    return text.chars().anyMatch(sign -> meanings.indexOf(meaning((char) sign)) >= 0);
  }

  /** Adds to an error the options that these rows lack, each with the signs that could serve. */
  InputException withMissing(InputException error, List<Line> rows) {
    String text = rows.stream().map(SquareSigns::content).collect(Collectors.joining());
    StringBuilder spare = new StringBuilder();
    text.chars()
        .distinct()
        .filter(sign -> sign > ' ' && sign <= '~' && ",=()".indexOf(sign) < 0)
        .filter(sign -> meaning((char) sign) == NOTHING || "*BP".indexOf(sign) >= 0)
        .forEach(spare::appendCodePoint);
    InputException amended = error;
    // In the order of the kinds: what shows that the level has one, and signs that often mean it.
    // A P shows nothing: other legends use it for a player who is on no goal.
    List<String> present = List.of("#", "$", "@+", ".+");
    List<String> usual = List.of("", "*BOo", "PSsAa", "GgTtXx");
    for (int kind = 0; kind < present.size() && !spare.isEmpty(); kind++) {
      if (!holds(text.replace("P", ""), present.get(kind))) {
        int liked =
            usual
                .get(kind)
                .chars()
                .filter(sign -> spare.indexOf(Character.toString(sign)) >= 0)
                .findFirst()
                .orElse(spare.charAt(0));
        String sign = Character.toString(liked);
        spare.deleteCharAt(spare.indexOf(sign));
        amended = amended.needing(KINDS.get(kind).key(), sign);
      }
    }
    return amended;
  }
}
