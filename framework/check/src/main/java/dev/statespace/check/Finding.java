package dev.statespace.check;

/**
 * A fault in a plugin, with a counterexample.
 *
 * @param check what it breaks
 * @param instance the input that shows it
 * @param summary what is wrong, with the numbers
 * @param evidence the state, drawn, and the path to it, on as many lines as they need
 * @param remedy what will probably mend it
 */
public record Finding(
    Check check, String instance, String summary, String evidence, String remedy) {
  /** The finding as a person reads it. */
  @Override
  public String toString() {
    return summary + "\n" + ("in: " + instance + "\n" + evidence + "remedy: " + remedy).indent(2);
  }
}
