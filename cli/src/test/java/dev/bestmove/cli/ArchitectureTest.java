package dev.bestmove.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the packages to docs/architecture.md. It is here because this module sees all the others. */
class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.bestmove");

    @Test
    void subpackagesHaveNoCycles() {
        slices().matching("dev.bestmove.(*).(*)..").should().beFreeOfCycles().check(ALL);
    }

    /** In core and contest, the subpackages are built on the public types, which name them in turn. */
    @ParameterizedTest
    @ValueSource(strings = {"rummy", "match3", "pieces", "api", "cli"})
    void theseModulesHaveNoneThroughTheirTopPackageEither(String module) {
        slices().matching("dev.bestmove.(**)")
                .that(DescribedPredicate.describe(
                        "are in " + module, slice -> slice.getNamePart(1).startsWith(module)))
                .should()
                .beFreeOfCycles()
                .check(ALL);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rummy.problem",
                "rummy.search",
                "match3.engine",
                "match3.play",
                "pieces.geometry",
                "pieces.cover"
            })
    void searchesKnowNoNotationAndNoPublicValue(String room) {
        String family = "dev.bestmove." + room.substring(0, room.indexOf('.'));
        noClasses()
                .that()
                .resideInAPackage("dev.bestmove." + room)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(family, family + ".text", "dev.bestmove.core.text")
                .check(ALL);
    }

    @Test
    void onlyTheJsonLayerKnowsJackson() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.bestmove.api.json")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.fasterxml..", "com.github.victools..")
                .check(ALL);
    }

    /** {@code Target} holds the rule on which files may be replaced. The two others write only their own files. */
    @Test
    void onlyTargetWritesOverAFile() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.bestmove.stress", "dev.bestmove.core.internal")
                .and()
                .haveNameNotMatching(".*\\.(Target|ShortcutTables|Judging)")
                .should()
                .callMethodWhere(
                        DescribedPredicate.describe(
                                "writes or deletes a file",
                                call -> call.getTarget()
                                        .getFullName()
                                        .matches(
                                                ".*\\.(SafeFile\\.replace|Files\\.(write|newOutput|newBufferedW|copy|move|delete)).*")))
                .check(ALL);
    }

    @Test
    void onlyStressStartsPrograms() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.bestmove.stress")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class)
                .check(ALL);
    }
}
