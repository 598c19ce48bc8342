package dev.statespace.lab.replay;

import dev.statespace.SearchListener.Node;
import dev.statespace.State;
import dev.statespace.lab.replay.Tape.Channel;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes events to a tape as {@code track-reader.js} reads them: a kind, then its fields. A state
 * is described once, just before its first event, and is a number from then on.
 */
final class EventLog<S extends State> {
  private static final int STATE = 0;
  private static final int REACHED = 1;
  private static final int EXPANDED = 2;
  private static final int DISCARDED = 3;
  private static final int RESTARTED = 4;
  private static final int IMPROVED = 5;
  private static final int MOVE = 6;
  private static final int PASSED_OVER = 7;
  private static final int DOMINATED = 8;

  /** Added to the kind of an event in a search from the goals. */
  private static final int BACKWARD = 16;

  private static final int NO_PARENT = -1;

  private final Scene<S> scene;
  private final Tape tape = new Tape();
  private final Map<S, Integer> numbers = new HashMap<>();

  EventLog(Scene<S> scene) {
    this.scene = scene;
  }

  Tape tape() {
    return tape;
  }

  void reached(Node<S> node, @Nullable S parent, String action, boolean isStackedGoal) {
    int parentNumber = parent == null ? NO_PARENT : numberOf(parent);
    write(REACHED, node);
    tape.number(Channel.PARENT, parentNumber);
    tape.count(isStackedGoal ? 1 : 0);
    // Searching backward, the move leads from the state to its parent.
    scene.describeMove(node.backward() ? null : parent, action, node.state(), tape);
  }

  /** A successor of the last expansion that the strategy did not put on its frontier. */
  void passedOver(S state, boolean backward) {
    int number = numberOf(state);
    tape.count(backward ? PASSED_OVER + BACKWARD : PASSED_OVER);
    tape.number(Channel.PASSED, number);
  }

  void expanded(Node<S> node) {
    write(EXPANDED, node);
  }

  void discarded(Node<S> node) {
    write(DISCARDED, node);
  }

  void dominated(S state, S by) {
    int number = numberOf(state);
    int better = numberOf(by);
    tape.count(DOMINATED);
    tape.number(Channel.PASSED, number);
    tape.number(Channel.PASSED, better);
  }

  void restarted(double bound) {
    tape.count(RESTARTED);
    tape.number(Channel.COST, bound);
  }

  void improved(double cost) {
    tape.count(IMPROVED);
    tape.number(Channel.COST, cost);
  }

  /** The next state of the solution, with the action that leads to it and the cost so far. */
  void move(@Nullable S previous, String action, S state, double cost) {
    int number = numberOf(state);
    tape.count(MOVE);
    tape.number(Channel.STATE, number);
    tape.number(Channel.COST, cost);
    tape.text(action);
    scene.describeMove(previous, "", state, tape);
  }

  private void write(int kind, Node<S> node) {
    int number = numberOf(node.state());
    tape.count(node.backward() ? kind + BACKWARD : kind);
    tape.number(Channel.STATE, number);
    tape.number(Channel.COST, node.cost());
    tape.number(Channel.ESTIMATE, node.estimate());
    tape.number(Channel.PRIORITY, node.priority());
  }

  /** Describes a state, unless that has been done, and gives its number. */
  int numberOf(S state) {
    int next = numbers.size();
    Integer known = numbers.putIfAbsent(state, next);
    if (known != null) {
      return known;
    }
    tape.count(STATE);
    scene.describe(state, tape);
    return next;
  }
}
