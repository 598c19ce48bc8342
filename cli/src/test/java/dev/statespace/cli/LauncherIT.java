package dev.statespace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.statespace.cli.Shell.Outcome;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real launcher and the real build, as a user runs them. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class LauncherIT {
  @TempDir Path folder;

  private Outcome run(String script) throws IOException, InterruptedException {
    return Script.run(folder, script);
  }

  @Test
  void solvesFromAnyFolderThroughLinksAndSaysNothingElse() throws Exception {
    Files.writeString(folder.resolve("in"), Fixtures.MAZE);

    assertThat(
            run(
                """
            mkdir 'a b' && ln -s "$STATESPACE" 'a b/first' && ln -s first 'a b/second'
            name=$(printf 'caf\\303\\251 *') && cp in "$name"
            LC_ALL=C './a b/second' solve maze "$name" - <in
            env -u LC_ALL -u LC_CTYPE LANG=xx_XX.UTF-8 './a b/second' solve maze "$name"
            """))
        .isEqualTo(new Outcome(0, "5\n5\n5\n", ""));
  }

  @Test
  void startsFromItsClassDataArchiveWithoutGuiceOrPicocli() throws Exception {
    Files.writeString(folder.resolve("in"), Fixtures.MAZE);

    Outcome outcome = run("STATESPACE_JAVA_OPTS=-Xlog:class+load \"$STATESPACE\" solve maze in");

    assertThat(outcome.out())
        .contains("dev.statespace.Search source: shared objects file")
        .doesNotContain(
            "picocli.",
            "com.google.",
            "com.fasterxml.",
            "org.tomlj.",
            "dev.statespace.lab.",
            "java.net.JarURLConnection");
  }

  @Test
  void theServiceIndexHoldsWhatTheJarsDeclare() throws Exception {
    assertThat(run("\"$STATESPACE\" list")).isEqualTo(Shell.in(folder).run("list"));
  }

  @Test
  void aNewPluginCompilesAgainstThePackagedJars() throws Exception {
    Outcome outcome =
        run(
            """
            "$STATESPACE" new river >/dev/null
            echo 3 2 | "$STATESPACE" solve river --plugin River.java
            """);

    assertThat(outcome.code()).as(outcome.err()).isZero();
    assertThat(outcome.out()).isEqualTo("13\n");
  }

  @Test
  void aMavenProjectCarriesTheLibrariesAndIsNeverOverwritten() throws Exception {
    assertThat(run("\"$STATESPACE\" new river --maven").code()).isZero();
    assertThat(folder.resolve("river/repository"))
        .isDirectoryRecursivelyContaining("glob:**/statespace-parent-*.pom")
        .isDirectoryRecursivelyContaining("glob:**/statespace-testkit-*.jar");
    assertThat(run("\"$STATESPACE\" new river --maven").code()).isEqualTo(2);
  }

  @Test
  void aFullHeapIsALimitAndNoCrash() throws Exception {
    Outcome searching =
        run(
            """
            echo -1 | STATESPACE_JAVA_OPTS=-Xmx48m "$STATESPACE" solve counting \
              --plugin "$COUNTING" --strategy bfs
            """);
    Outcome reading =
        run(
            """
            head -c 60000000 /dev/zero | STATESPACE_JAVA_OPTS=-Xmx48m "$STATESPACE" solve maze
            """);

    assertThat(searching.code()).as(searching.err()).isEqualTo(3);
    assertThat(searching.out()).isEqualTo("unknown\n");
    assertThat(reading.code()).isEqualTo(3);
    assertThat(reading.err()).contains("heap").hasLineCount(1);
  }

  @Test
  void ctrlCEndsASearchWithWhatIsKnown() throws Exception {
    Files.writeString(folder.resolve("in"), "-1 chatty");
    Process search =
        Script.prepare(
                folder,
                "exec \"$STATESPACE\" solve counting in --plugin \"$COUNTING\" --strategy iddfs")
            .start();
    try (BufferedReader err = search.errorReader(UTF_8)) {
      // What a plugin prints goes to standard error, and here shows that the search has begun.
      assertThat(err.readLine()).isEqualTo("searching");
      // A background job inherits an ignored SIGINT, so the test sends SIGTERM there instead.
      boolean ignored = run("kill -INT $$; echo ignored").code() == 0;
      run("kill -" + (ignored ? "TERM " : "INT ") + search.pid());

      assertThat(err.lines().toList()).anyMatch(line -> line.contains("interrupted"));
      assertThat(search.waitFor()).isEqualTo(ignored ? 143 : 130);
      assertThat(search.getInputStream()).hasContent("unknown");
    } finally {
      search.destroyForcibly();
    }
  }

  @Test
  void aSignalShowsWhereAPluginHangs() throws Exception {
    Files.writeString(folder.resolve("in"), "5 hangs");
    Process search =
        Script.prepare(folder, "exec \"$STATESPACE\" solve counting in --plugin \"$COUNTING\"")
            .start();
    try (BufferedReader err = search.errorReader(UTF_8)) {
      assertThat(err.readLine()).isEqualTo("searching");
      run("kill " + search.pid());

      assertThat(err.lines().toList()).anyMatch(line -> line.contains("successors(Counting.java:"));
    } finally {
      search.destroyForcibly();
    }
  }

  @Test
  void aPluginThatExitsIsAFailureAndIsNamed() throws Exception {
    Outcome outcome = run("echo 5 exits | \"$STATESPACE\" solve counting --plugin \"$COUNTING\"");

    assertThat(outcome.code()).isEqualTo(70);
    assertThat(outcome.err()).contains("System.exit", "successors(Counting.java:");
  }

  @Test
  void aClosedPipeEndsAnEndlessListInSilence() throws Exception {
    Outcome outcome =
        run("echo 200 | \"$STATESPACE\" solve counting --plugin \"$COUNTING\" --all | head -n 2");

    assertThat(outcome.lines()).hasSize(2);
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void startsUnderAnotherCollectorAndWithoutAFlagThatTheJvmLacks() throws Exception {
    Outcome outcome =
        run(
            """
            export JAVA_TOOL_OPTIONS=-XX:+UseParallelGC STATESPACE_JAVA_OPTS='-XX:+NoSuchFlag -Xlog:gc'
            "$STATESPACE" --version
            """);

    assertThat(outcome.code()).as(outcome.err()).isZero();
    assertThat(outcome.out()).contains("Using Parallel", "statespace 2.");
  }

  @Test
  void theUsersShareOfMemoryBeatsOursWhereverItIsGiven() throws Exception {
    Outcome outcome =
        run(
            """
            echo -XX:MaxRAMPercentage=33 >flags
            export STATESPACE_JAVA_OPTS=-XX:+PrintFlagsFinal
            JAVA_TOOL_OPTIONS=-XX:MaxRAMPercentage=22 "$STATESPACE" --version
            JDK_JAVA_OPTIONS=@flags "$STATESPACE" --version
            "$STATESPACE" --version
            """);

    assertThat(outcome.err().lines().filter(line -> line.contains(" MaxRAMPercentage ")))
        .map(line -> line.replaceAll(".*= (\\d+).*", "$1"))
        .containsExactly("22", "33", "70");
  }

  @Test
  void aWorkerLeavesRoomForItsParentInAContainer() throws Exception {
    Outcome outcome =
        run(
            """
            echo 5 measures >in
            JAVA_TOOL_OPTIONS=-XX:MaxRAM=256m "$STATESPACE" compare --plugin "$COUNTING" \
              --puzzle counting --input in --strategy bfs
            """);

    // The parent takes at least 70 MiB, and the worker 60 beside its heap.
    assertThat(Integer.parseInt(outcome.out().replaceAll("(?s).*a heap of (\\d+).*", "$1")))
        .isBetween(14, 256 - 70 - 60);
  }

  @Test
  void aFileIsOnTheDiskBeforeItGetsItsName() throws Exception {
    assumeThat(run("strace true").code()).as("strace works here").isZero();

    Outcome outcome = run("strace -fy -e trace=fsync,/^rename \"$STATESPACE\" new river");

    assertThat(outcome.err()).containsPattern("(?s)fsync\\([^\n]*\\.tmp.*rename[^\n]*River.java");
  }

  @Test
  void aModuleWithPreviewFeaturesInjectsASearchAndCompares() throws Exception {
    Outcome outcome =
        run(
            """
            project=${STATESPACE%/*}/src/it/modular
            mkdir lib && cp "${STATESPACE%/*}"/target/statespace/lib/*.jar lib
            rm lib/statespace-cli.jar
            "$JAVA_HOME/bin/javac" -p lib -d app "$project"/*.java "$project"/app/*.java
            "$JAVA_HOME/bin/java" --enable-preview -p lib:app -m app/app.App
            """);

    assertThat(outcome.lines()).as(outcome.err()).containsExactly("7.0", "7.0", "7.0");
    assertThat(folder.resolve("results/report.html")).content().contains("Apache ECharts");
  }

  @Test
  void aWrongJavaHomeIsNamed() throws Exception {
    Outcome outcome = run("JAVA_HOME=$PWD \"$STATESPACE\" --version");

    assertThat(outcome.code()).isEqualTo(70);
    assertThat(outcome.err()).contains("JAVA_HOME", "has no bin/java");
  }

  @Test
  void aPluginThatNeverReturnsIsEndedAtTheTimeoutOfTheEnvironment() throws Exception {
    Outcome outcome =
        run(
            "echo 5 hangs | STATESPACE_TIMEOUT=1s \"$STATESPACE\" solve counting --plugin \"$COUNTING\"");

    assertThat(outcome.code()).isEqualTo(3);
    assertThat(outcome.err()).contains("stuck", "successors(Counting.java:");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aClosedStandardInputIsNamed() throws Exception {
    Outcome outcome = run("\"$STATESPACE\" solve maze <&-");

    assertThat(outcome.code()).isEqualTo(2);
    assertThat(outcome.err()).contains("standard input is closed");
  }
}
