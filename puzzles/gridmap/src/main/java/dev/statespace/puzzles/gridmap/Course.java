package dev.statespace.puzzles.gridmap;

import dev.statespace.plugin.Instance;
import org.jspecify.annotations.Nullable;

/** A map made ready for one kind of movement, from which queries are made at no further cost. */
final class Course {
  final Terrain terrain;
  private final @Nullable Jumps jumps;
  private @Nullable Course scaled;

  Course(Terrain terrain) {
    this.terrain = terrain;
    jumps = terrain.rules.movement == Movement.JUMP ? new Jumps(terrain) : null;
  }

  Instance query(Point from, Point to) {
    GridPath path =
        jumps == null ? new StepPath(terrain, from, to) : new JumpPath(terrain, jumps, from, to);
    return Instance.of(path);
  }

  /** This map at the size that a scenario states, to which MovingAI's format says to scale it. */
  Course scaledTo(int width, int height) {
    if (width == terrain.width() && height == terrain.height()) {
      return this;
    }
    if (scaled == null || scaled.terrain.width() != width || scaled.terrain.height() != height) {
      scaled = new Course(terrain.scaledTo(width, height));
    }
    return scaled;
  }
}
