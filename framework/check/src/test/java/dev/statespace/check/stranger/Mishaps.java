package dev.statespace.check.stranger;

import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A plugin's lines. They are outside the checker's package, whose lines no finding shows. */
public final class Mishaps {
  private Mishaps() {}

  public static void hang() {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.park();
    }
  }

  public static int nextUpToThree(int place) {
    return List.of(1, 2, 3).get(place);
  }
}
