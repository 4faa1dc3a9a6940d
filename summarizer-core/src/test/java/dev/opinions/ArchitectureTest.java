package dev.opinions;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.opinions");

  @Test
  void importsRunOneWay() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(LIBRARY);
    noClasses()
        .that()
        .resideInAPackage("dev.opinions.internal..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("dev\\.opinions\\.(?!api\\.|internal\\.).*")
        .check(LIBRARY);
  }

  @Test
  void theLibraryNeverPrints() {
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(LIBRARY);
  }
}
