package dev.statespace.puzzles.graph;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What the name of a column or an attribute says that it holds. */
final class ColumnNames {
  /** The names of an edge's two ends, and whether they say which way it goes. */
  record EndPair(Pattern first, Pattern second, boolean directed) {}

  private static final String PLACE =
      "(?:node|vertex|city|town|station|stop|airport|point|junction|user|id|name|code)";

  /** The surer names come first: beside "source" and "target", "start" and "end" are dates. */
  static final List<EndPair> ENDS =
      List.of(
          pair("from|source|src|origin", "to|target|tgt|dst|dest|destination", true),
          pair("u", "v", false),
          pair("1|a", "2|b", false),
          pair("start|tail|init", "end|head|term", true));

  private static final String UNIT =
      "(?:km|kilomet(?:er|re)s|met(?:er|re)s|miles|minutes|mins|seconds|secs|hours)";
  private static final String SUFFIX = "(?:in)?(?:" + UNIT + "|m|mi|ft|min|s|sec|ms|h|eur|usd|gbp)";
  private static final String MEASURE = "weight|cost|len(?:gth)?|dist(?:ance)?|duration|price|fare";
  private static final Pattern WEIGHT =
      Pattern.compile(
          "(?:edge|arc|link|road|travel|total)?(?:(?:%1$s)s?(?:%2$s)?|%3$s|time%2$s)|traveltime"
              .formatted(MEASURE, SUFFIX, UNIT));
  private static final Pattern RIVAL =
      Pattern.compile(".*(?:" + MEASURE + "|time(?!stamp)).*|w|wt|min|value|toll|latency|delay");
  private static final Pattern INDEX =
      Pattern.compile("|unnamed0|index|idx|n[or]|row|key|osmid|(?:edge|link|e|f|g|object)?id");
  private static final Pattern DIRECTION =
      Pattern.compile(
          "(?:is)?(?:oneway|twoway|(?:un)?directed|bidirectional)|dir(?:ection)?|reverse.+|rcost");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");

  private ColumnNames() {}

  /** A name in lower case, with its letters and digits alone. */
  static String plain(String name) {
    return PUNCTUATION.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
  }

  static boolean isWeight(String name) {
    return WEIGHT.matcher(plain(name)).matches();
  }

  /** Whether it could be meant as the weight even beside a column that has a weight's name. */
  static boolean mayBeWeight(String name) {
    return isWeight(name) || RIVAL.matcher(plain(name)).matches();
  }

  /** Whether it numbers the rows or gives their direction, and so is neither end nor weight. */
  static boolean isBookkeeping(String name) {
    return INDEX.matcher(plain(name)).matches() || DIRECTION.matcher(plain(name)).matches();
  }

  private static EndPair pair(String first, String second, boolean directed) {
    String form = "(?!\\d$)" + PLACE + "{0,2}(?:%s)" + PLACE + "{0,2}";
    return new EndPair(
        Pattern.compile(form.formatted(first)), Pattern.compile(form.formatted(second)), directed);
  }
}
