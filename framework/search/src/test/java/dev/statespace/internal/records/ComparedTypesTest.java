package dev.statespace.internal.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ComparedTypesTest {
  enum Side {
    LEFT
  }

  record Room(int number, Side side) {
    Room moved() {
      return this;
    }
  }

  static final class Rules {
    private final Room[][] floors = {};
    private final Side[] sides = {};

    boolean parameters(long time, int[] counts, Room first, Room second) {
      return first == second;
    }

    static boolean elementsOfAList(List<Room> rooms) {
      Room first = rooms.get(0);
      Room second = rooms.get(1);
      return first != second;
    }

    static boolean variableAndElement(Room room, List<Room> rooms) {
      return room == rooms.get(0);
    }

    boolean elementsOfAnArray(int row, int column) {
      return floors[row][column] == floors[column][row];
    }

    boolean enums(Room room, Side side) {
      int number = room.number();
      return side == sides[number] || room.side() == side || side == sides[room.number()];
    }

    static boolean withNull(Room room) {
      return null == room;
    }

    static boolean didNotMove(Room room) {
      Room next = room.moved();
      return next == room || room == next;
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"parameters", "elementsOfAList", "variableAndElement", "elementsOfAnArray"})
  void aComparisonIsFoundWhereverItsSidesComeFrom(String method) {
    assertThat(comparedIn(method)).containsExactly(Room.class.descriptorString());
  }

  @Test
  void aValueThatOnlyLeadsToASideIsNotTakenForIt() {
    assertThat(comparedIn("enums")).containsExactly(Side.class.descriptorString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"withNull", "didNotMove"})
  void aComparisonThatACopyAnswersAlikeDoesNotCount(String method) {
    assertThat(comparedIn(method)).isEmpty();
  }

  private static Set<String> comparedIn(String name) {
    ClassFile file = ClassFile.of(Rules.class).orElseThrow();
    String method =
        file.methods().stream().filter(m -> m.startsWith(name + "(")).findAny().orElseThrow();
    return ComparedTypes.in(file, method);
  }
}
