package dev.statespace.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.PackageMatcher;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.statespace.SearchStrategy;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Named;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The import rules of docs/architecture.md. Only this module sees all the others. */
class ArchitectureTest {
  private static final String CLI = "dev.statespace.cli..";
  private static final String LAB = "dev.statespace.lab..";
  private static final String PUZZLES = "dev.statespace.puzzles..";
  private static final String GRAPHS = "dev.statespace.jgrapht..";
  private static final String KIT = "dev.statespace.testkit..";

  private static final String STRATEGIES = "dev.statespace.internal.strategy..";
  private static final String[] MODULES = {CLI, LAB, PUZZLES, GRAPHS, KIT};

  private static final List<String> ENGINE =
      Stream.of("strategy", "engine", "space", "records", "store", "support")
          .map(floor -> "dev.statespace.internal." + floor)
          .toList();

  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.statespace");

  @Test
  void nothingKnowsTheCommandLine() {
    noClasses()
        .that()
        .resideOutsideOfPackage(CLI)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(CLI, "picocli..")
        .check(ALL);
  }

  @Test
  void coreKnowsNoOtherModule() {
    noClasses()
        .that()
        .resideOutsideOfPackages(MODULES)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(MODULES)
        .check(ALL);
  }

  @Test
  void noModulesFormACycle() {
    slices()
        .assignedFrom(new By("module", ArchitectureTest::moduleOf))
        .should()
        .beFreeOfCycles()
        .check(ALL);
  }

  @Test
  void noInternalPackagesFormACycle() {
    slices()
        .assignedFrom(new By("internal package", name -> name.contains(".internal") ? name : ""))
        .should()
        .beFreeOfCycles()
        .check(ALL);
  }

  @Test
  void publicPackagesFormOnlyTheCycleThatTheFirstReleasePromised() {
    slices()
        .assignedFrom(new By("public package", name -> name.contains(".internal") ? "" : name))
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            resideInAPackage("dev.statespace"), resideInAPackage("dev.statespace.plugin"))
        .check(ALL);
  }

  @Test
  void otherModulesReachTheSearchThroughItsApi() {
    noClasses()
        .that()
        .resideInAnyPackage(MODULES)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(ENGINE.stream().map(name -> name + "..").toArray(String[]::new))
        .check(ALL);
  }

  /** These are built only under a profile, so there are no classes to look at. */
  @ParameterizedTest
  @ValueSource(strings = {"framework/spark", "framework/benchmarks"})
  void anOptionalModuleReachesTheSearchThroughItsApi(String module) throws IOException {
    try (Stream<Path> tree = Files.walk(Path.of("..", module, "src/main/java"))) {
      for (Path source : tree.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(source)).as("%s", source).doesNotContain(ENGINE);
      }
    }
  }

  @Test
  void solvingNeedsNothingOfTheLab() {
    noClasses()
        .that()
        .resideInAPackage(CLI)
        .and()
        .resideOutsideOfPackage("..cli.internal.command")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(LAB)
        .check(ALL);
  }

  @Test
  void nothingKnowsAPuzzleButItself() {
    noClasses()
        .that()
        .resideOutsideOfPackage(PUZZLES)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(PUZZLES)
        .check(ALL);
    slices().matching("dev.statespace.puzzles.(*)..").should().notDependOnEachOther().check(ALL);
  }

  @Test
  void aBundledPuzzleUsesOnlyWhatAStrangersPluginCan() {
    noClasses()
        .that()
        .resideInAPackage(PUZZLES)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dev.statespace.internal..", "dev.statespace.jgrapht.internal..", LAB, KIT)
        .check(ALL);
  }

  @Test
  void theBuiltInStrategiesUseOnlyWhatAStrangersPluginCan() {
    noClasses()
        .that()
        .resideInAPackage(STRATEGIES)
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.statespace..internal..").and(not(resideInAPackage(STRATEGIES))))
        .check(ALL);
  }

  @Test
  void neitherAPuzzleNorTheCommandLineKnowsAStrategy() {
    noClasses()
        .that()
        .resideInAnyPackage(PUZZLES, CLI)
        .should()
        .dependOnClassesThat(
            assignableTo(SearchStrategy.class).and(not(equivalentTo(SearchStrategy.class))))
        .orShould()
        .dependOnClassesThat()
        .resideInAnyPackage("..internal.strategy..", "..internal.engine..")
        .check(ALL);
  }

  @Test
  void theCommandLineQuotesNoPuzzlesOrStrategysName() throws IOException {
    List<String> literals =
        Catalog.installed().entries().stream()
            .map(Named::name)
            .map(name -> '"' + name + '"')
            .toList();
    try (Stream<Path> tree = Files.walk(Path.of("src/main/java"))) {
      for (Path source : tree.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(source)).as("%s", source).doesNotContain(literals);
      }
    }
  }

  private static String moduleOf(String packageName) {
    return Stream.of(MODULES)
        .filter(module -> PackageMatcher.of(module).matches(packageName))
        .findFirst()
        .orElse("core");
  }

  /** Slices named after a class's package. The empty name leaves the class out. */
  private record By(String what, UnaryOperator<String> slice) implements SliceAssignment {
    @Override
    public SliceIdentifier getIdentifierOf(JavaClass type) {
      String name =
          type.getName().startsWith("dev.statespace.") ? slice.apply(type.getPackageName()) : "";
      return name.isEmpty() ? SliceIdentifier.ignore() : SliceIdentifier.of(name);
    }

    @Override
    public String getDescription() {
      return what;
    }
  }
}
