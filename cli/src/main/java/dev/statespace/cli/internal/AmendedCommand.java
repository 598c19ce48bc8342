package dev.statespace.cli.internal;

import dev.statespace.plugin.Named;
import dev.statespace.plugin.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** The user's command line with the options that a reader asked for, ready for a shell. */
final class AmendedCommand {
  private static final String FLAG = "--puzzle";

  private AmendedCommand() {}

  /** Empty if no option is missing, or if the line does not name exactly one puzzle. */
  static Optional<String> of(List<String> words, List<Named> inUse, Map<String, String> missing) {
    List<Integer> labels = labels(words, inUse);
    if (missing.isEmpty() || labels.size() != 1) {
      return Optional.empty();
    }
    StringJoiner command = new StringJoiner(" ", "statespace ", "");
    for (int at = 0; at < words.size(); at++) {
      command.add(quoted(at == labels.get(0) ? amended(words.get(at), missing) : words.get(at)));
    }
    return Optional.of(command.toString());
  }

  /** Where puzzles are named: by each {@code --puzzle}, or else by an operand. */
  private static List<Integer> labels(List<String> words, List<Named> inUse) {
    List<Integer> places = new ArrayList<>();
    for (int at = 1; at < words.size(); at++) {
      if (words.get(at - 1).equals(FLAG) || words.get(at).startsWith(FLAG + "=")) {
        places.add(at);
      }
    }
    for (int at = 1; at < words.size() && places.isEmpty(); at++) {
      String name = words.get(at).split(":", 2)[0];
      if (inUse.stream().anyMatch(used -> used instanceof Puzzle && used.name().equals(name))) {
        places.add(at);
      }
    }
    return places;
  }

  private static String amended(String label, Map<String, String> missing) {
    String[] parts = label.split(":", 2);
    StringJoiner amended = new StringJoiner(",", parts[0] + ":", "");
    // A comma that no key follows belongs to a value, as in from=3,4.
    for (String given : parts.length == 1 ? new String[0] : parts[1].split(",(?=[^,]*=)", -1)) {
      if (!given.isBlank() && !missing.containsKey(given.split("=", 2)[0].strip())) {
        amended.add(given);
      }
    }
    missing.forEach((key, value) -> amended.add(key + "=" + value));
    return amended.toString();
  }

  private static String quoted(String word) {
    return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
