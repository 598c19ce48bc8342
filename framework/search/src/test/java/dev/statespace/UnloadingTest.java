package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.fixtures.Jvm;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A web application that is deployed again must not leave its classes behind. */
class UnloadingTest {
  /** The application, which is loaded together with the library. */
  public static final class Application implements Runnable {
    enum Way {
      UP
    }

    record Place(int at, String name, List<Integer> items, Set<Way> ways, Long count) {}

    @Override
    public void run() {
      for (String strategy : List.of("auto", "astar", "smastar")) {
        StateSpace.from(new Place(0, "", List.of(), Set.of(), 0L))
            .moves(p -> List.of(new Place(p.at() + 1, "a", List.of(p.at()), Set.of(Way.UP), 1L)))
            .until(place -> place.at() == 600)
            .using(strategy)
            .shortestPath()
            .orElseThrow();
      }
      StateSpace.from(0).moves(n -> n < 600 ? List.of(n + 1) : List.of()).to(-1).shortestPath();
    }
  }

  /** In a JVM of its own, where soft references, which the JDK's caches hold, go at once. */
  public static void main(String[] arguments) throws Exception {
    WeakReference<ClassLoader> loader = deployAndRun();
    // Java 17 itself holds on to the last record whose equals it linked (JDK-8078641).
    record Other() {}
    System.out.print(new Other().equals(new Other()) ? "" : "unequal");
    for (int attempt = 0; attempt < 100 && loader.get() != null; attempt++) {
      System.gc();
      Thread.sleep(50);
    }
    System.exit(loader.get() == null ? 0 : 1);
  }

  private static WeakReference<ClassLoader> deployAndRun() throws Exception {
    URL[] places = {
      Search.class.getProtectionDomain().getCodeSource().getLocation(),
      UnloadingTest.class.getProtectionDomain().getCodeSource().getLocation()
    };
    try (URLClassLoader loader = new URLClassLoader(places, ClassLoader.getPlatformClassLoader())) {
      ((Runnable) loader.loadClass(Application.class.getName()).getConstructor().newInstance())
          .run();
      return new WeakReference<>(loader);
    }
  }

  @Test
  void aLoaderThatHoldsTheLibraryAndItsUserIsCollected() throws Exception {
    assertThat(Jvm.run(UnloadingTest.class, "-XX:SoftRefLRUPolicyMSPerMB=0")).isEqualTo("exit 0");
  }
}
