package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.statespace.cli.Shell.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** When the launcher builds. It runs in a small checkout, with stand-ins for Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(60)
class RebuildTest {
  @TempDir Path folder;

  @BeforeEach
  void makeCheckout() throws Exception {
    Shell.in(folder)
        .file("framework/core/src/main/A.java", "")
        .file("framework/core/src/test/ATest.java", "")
        .file("bin/java", "#!/bin/sh\necho ran\n")
        .file(
            "bin/mvn",
            """
            #!/bin/sh
            echo build >>builds; echo "Maven's chatter"; cat >/dev/null; sleep 0.1
            [ ! -e broken ] || exit 1
            mkdir -p cli/target/statespace/lib && touch cli/target/statespace/lib/statespace-cli.jar
            """);
    run(
        """
        mkdir -p cli/src/main && chmod +x bin/* && cp "$STATESPACE" cli
        cp -R "${STATESPACE%/*}/src/main/launcher" cli/src/main
        find . -exec touch -t 200001010000 {} +
        """);
  }

  private Outcome run(String script) throws Exception {
    return Script.run(
        folder, "unset STATESPACE_NO_BUILD; JAVA_HOME=$PWD PATH=$PWD/bin:$PATH\n" + script);
  }

  @Test
  void twoLaunchersAtOnceBuildOnceAndKeepMavenOffStandardOutput() throws Exception {
    assertThat(run("cli/statespace & cli/statespace; wait").out()).isEqualTo("ran\nran\n");
    assertThat(folder.resolve("builds")).hasContent("build");
  }

  @Test
  void buildsAgainOnlyWhenAMainSourceChangesOrGoes() throws Exception {
    Outcome builds =
        run(
            """
            count() { cli/statespace >/dev/null; grep -c . builds; touch -t 200101010000 cli/target/built; }
            count
            touch framework/core/src/test/ATest.java && count
            touch -t 200201010000 framework/core/src/main/A.java && count
            touch -t 200001010000 framework/core/src/main/A.java && count
            rm framework/core/src/main/A.java && count
            """);

    assertThat(builds.lines()).containsExactly("1", "1", "2", "2", "3");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aPersonIsToldOnceWhyTheFirstRunIsSlow() throws Exception {
    assumeTrue(run("command -v script").code() == 0, "script provides the terminal");
    run(
        """
        mkdir -p cli/target/statespace/lib
        cp "${STATESPACE%/*}/src/main/dist/lib/class-data.sh" cli/target/statespace/lib
        echo 'case $* in *-Xshare:dump*) exit 1 ;; esac' >>bin/java
        """);
    String twiceOnTerminal = "script -qc 'cli/statespace; cli/statespace' /dev/null";

    assertThat(run(twiceOnTerminal).out()).containsOnlyOnce("preparing");
    assertThat(run("rm -r cli/target/class-data; cli/statespace"))
        .isEqualTo(new Outcome(0, "ran\n", ""));
  }

  @Test
  void aFailedBuildShowsItsLogAndRunsNothing() throws Exception {
    Outcome outcome = run("touch broken; cli/statespace");

    assertThat(outcome.code()).isEqualTo(70);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("Maven's chatter", "the build failed");
    assertThat(run("rm broken; cli/statespace").out()).isEqualTo("ran\n");
  }
}
