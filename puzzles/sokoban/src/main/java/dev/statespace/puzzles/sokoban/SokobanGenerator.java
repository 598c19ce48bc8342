package dev.statespace.puzzles.sokoban;

import dev.statespace.UsageException;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Solvable levels of {@code size} boxes: a room is dug by a random walk, the boxes are set on their
 * goals, and the player pulls them away. Of several tries, the one that looks hardest is kept.
 */
final class SokobanGenerator implements Generator {
  private static final int MOST_BOXES = 30;
  private static final int TRIES = 20;
  private static final int PULLS_PER_BOX = 12;

  @Override
  public String instance(int size, Random random, Options options) {
    if (size < 1 || size > MOST_BOXES) {
      throw new UsageException("sokoban: the size is the number of boxes, from 1 to " + MOST_BOXES);
    }
    String hardest = "";
    int mostPushes = 0;
    for (int tries = 0; tries < TRIES || mostPushes == 0; tries++) {
      Level room = solvedRoom(size, random);
      PushDistances distances = new PushDistances(room);
      int[] toNearestGoal = distances.to(room.goals());
      int[] boxes = room.boxes();
      int player = room.player();
      for (int pull = 0; pull < PULLS_PER_BOX * size; pull++) {
        player = pull(room, player, boxes, random);
        int pushes = 0;
        for (int box : boxes) {
          pushes += toNearestGoal[distances.situation(box, player)];
        }
        if (pushes > mostPushes) {
          mostPushes = pushes;
          hardest = room.draw(player, boxes);
        }
      }
    }
    return hardest + "\n";
  }

  @Override
  public String instanceSeparator() {
    return "\n";
  }

  @Override
  public int defaultSize() {
    return 3;
  }

  /** Pulls a random box one square, if any can be pulled, and returns the player's cell. */
  private static int pull(Level room, int player, int[] boxes, Random random) {
    boolean[] isBox = new boolean[room.cells()];
    Arrays.stream(boxes).forEach(box -> isBox[box] = true);
    Footpath walk = new Footpath(room);
    walk.from(player, isBox);
    List<Integer> pulls = new ArrayList<>();
    for (int pull = 0; pull < boxes.length * Level.DIRECTIONS; pull++) {
      int box = boxes[pull / Level.DIRECTIONS];
      int step = room.step(pull % Level.DIRECTIONS);
      if (walk.stepsTo(box + step) >= 0 && walk.stepsTo(box + 2 * step) >= 0) {
        pulls.add(pull);
      }
    }
    if (pulls.isEmpty()) {
      return player;
    }
    int pull = pulls.get(random.nextInt(pulls.size()));
    int step = room.step(pull % Level.DIRECTIONS);
    boxes[pull / Level.DIRECTIONS] += step;
    return boxes[pull / Level.DIRECTIONS] + step;
  }

  private static Level solvedRoom(int boxes, Random random) {
    int area = 14 + 5 * boxes;
    int inner = (int) Math.ceil(Math.sqrt(1.3 * area));
    int width = inner + 2;
    boolean[] floor = new boolean[width * width];
    List<Integer> dug = new ArrayList<>();
    int row = width / 2;
    int column = width / 2;
    while (dug.size() < area) {
      if (!floor[row * width + column]) {
        floor[row * width + column] = true;
        dug.add(row * width + column);
      }
      int step = random.nextBoolean() ? 1 : -1;
      if (random.nextBoolean()) {
        row = Math.max(1, Math.min(inner, row + step));
      } else {
        column = Math.max(1, Math.min(inner, column + step));
      }
    }
    Collections.shuffle(dug, random);
    char[] symbols = "#".repeat(floor.length).toCharArray();
    for (int at = 0; at < area; at++) {
      symbols[dug.get(at)] = at < boxes ? '*' : at == boxes ? '@' : ' ';
    }
    return new Level(width, new String(symbols), floor);
  }
}
