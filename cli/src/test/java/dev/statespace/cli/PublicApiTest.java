package dev.statespace.cli;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.statespace.plugin.Puzzle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds in shape the API: whatever is public outside the internal packages. */
class PublicApiTest {
  private static final List<JavaClass> API =
      new ClassFileImporter()
              .withImportOption(new ImportOption.DoNotIncludeTests())
              .importPackages("dev.statespace")
              .stream()
              .filter(PublicApiTest::isApi)
              .toList();

  @Test
  void noSignatureMentionsAHiddenType() {
    assertThat(API).isNotEmpty();
    for (JavaClass type : API) {
      Set<JavaClass> mentioned = new HashSet<>(type.getAllRawInterfaces());
      mentioned.addAll(type.getAllRawSuperclasses());
      for (JavaMember member : type.getMembers()) {
        if (member.getModifiers().contains(PUBLIC) || member.getModifiers().contains(PROTECTED)) {
          mentioned.addAll(member.getAllInvolvedRawTypes());
        }
      }
      assertThat(mentioned)
          .as(type.getName())
          .filteredOn(other -> other.getPackageName().startsWith("dev.statespace"))
          .allMatch(PublicApiTest::isApi);
    }
  }

  @Test
  void aBundledPuzzleShowsOnlyItsPuzzleAndTheCommandLineOnlyItsMain() {
    assertThat(API)
        .filteredOn(type -> type.getPackageName().startsWith("dev.statespace.puzzles"))
        .filteredOn(type -> !type.getPackageName().endsWith(".example"))
        .allMatch(type -> type.isAssignableTo(Puzzle.class));
    assertThat(API)
        .map(JavaClass::getName)
        .filteredOn(name -> name.startsWith("dev.statespace.cli"))
        .containsExactly("dev.statespace.cli.Main");
  }

  private static boolean isApi(JavaClass type) {
    return type.getModifiers().contains(PUBLIC)
        && !type.getPackageName().contains(".internal")
        && type.getEnclosingClass().map(PublicApiTest::isApi).orElse(true);
  }
}
