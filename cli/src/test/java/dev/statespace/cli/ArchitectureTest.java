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
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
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

  private static final String MAIN = Path.of("src/main/java").toString();
  private static final PathMatcher SOURCE =
      FileSystems.getDefault().getPathMatcher("glob:**/src/{main,test}/java/dev/**.java");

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
        .assignedFrom(new By("module", type -> moduleOf(type.getPackageName())))
        .should()
        .beFreeOfCycles()
        .check(ALL);
  }

  /**
   * The manual has the model and the faces in one package, and options and the catalog in another.
   * So each file of those two counts as a package of its own.
   */
  @Test
  void noPackagesFormACycle() {
    Set<String> ofSeveralFloors = Set.of("dev.statespace", "dev.statespace.plugin");
    slices()
        .assignedFrom(
            new By(
                "package",
                type ->
                    ofSeveralFloors.contains(type.getPackageName())
                        ? fileOf(type)
                        : type.getPackageName()))
        .should()
        .beFreeOfCycles()
        .check(ALL);
  }

  @Test
  void noFilesFormACycle() {
    slices()
        .assignedFrom(new By("file", ArchitectureTest::fileOf))
        .should()
        .beFreeOfCycles()
        .check(ALL);
  }

  @Test
  void noTwoFilesShareAName() throws IOException {
    assertThat(sources().map(source -> source.getFileName().toString()))
        .filteredOn(name -> !name.endsWith("-info.java"))
        .contains("Search.java", "SparkCluster.java")
        .doesNotHaveDuplicates();
  }

  /** A package in two jars would not load on the module path. */
  @Test
  void noPackageIsInTwoModules() throws IOException {
    assertThat(sources().map(Path::getParent).distinct().map(Path::toString))
        .filteredOn(folder -> folder.contains(MAIN))
        .map(folder -> folder.substring(folder.indexOf(MAIN)))
        .isNotEmpty()
        .doesNotHaveDuplicates();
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

  private static String fileOf(JavaClass type) {
    // Expression is the private inside of StateSpace.
    return type.getName().split("\\$", 2)[0].replace(".Expression", ".StateSpace");
  }

  /** The main and test sources of all modules, with those that only a profile builds. */
  private static Stream<Path> sources() throws IOException {
    List<Path> found = new ArrayList<>();
    for (String top : List.of("framework", "puzzles", "cli/src")) {
      try (Stream<Path> tree = Files.walk(Path.of("..", top))) {
        tree.filter(SOURCE::matches).forEach(found::add);
      }
    }
    return found.stream();
  }

  private static String moduleOf(String packageName) {
    return Stream.of(MODULES)
        .filter(module -> PackageMatcher.of(module).matches(packageName))
        .findFirst()
        .orElse("core");
  }

  /** Slices of the project's own classes. */
  private record By(String what, Function<JavaClass, String> slice) implements SliceAssignment {
    @Override
    public SliceIdentifier getIdentifierOf(JavaClass type) {
      return type.getName().startsWith("dev.statespace.")
          ? SliceIdentifier.of(slice.apply(type))
          : SliceIdentifier.ignore();
    }

    @Override
    public String getDescription() {
      return what;
    }
  }
}
