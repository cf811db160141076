package dev.bestmove.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the rules on packages in docs/architecture.md. It is in this module because it can see all the others. */
class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.bestmove");

    @Test
    void subpackagesHaveNoCycles() {
        slices().matching("dev.bestmove.(*).(*)..").should().beFreeOfCycles().check(ALL);
    }

    /** An enum of a family's API. Its subpackages may use one, so that they need no copy of it. */
    private static final DescribedPredicate<JavaClass> PUBLIC_ENUM = DescribedPredicate.describe(
            "a public enum",
            type -> type.getBaseComponentType().isEnum()
                    && type.getBaseComponentType().getModifiers().contains(JavaModifier.PUBLIC)
                    && type.getPackageName().matches("dev\\.bestmove\\.(rummy|match3|pieces)"));

    /** Core is left out, because its subpackages are built on its public types, and those use them in turn. */
    @ParameterizedTest
    @ValueSource(strings = {"rummy", "match3", "pieces", "contest", "api", "cli"})
    void theseModulesHaveNoneThroughTheirTopPackageEither(String module) {
        slices().matching("dev.bestmove.(**)")
                .that(DescribedPredicate.describe(
                        "are in " + module, slice -> slice.getNamePart(1).startsWith(module)))
                .should()
                .beFreeOfCycles()
                .ignoreDependency(DescribedPredicate.alwaysTrue(), PUBLIC_ENUM)
                .check(ALL);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rummy.problem",
                "rummy.search",
                "match3.grid",
                "match3.scan",
                "match3.engine",
                "match3.play",
                "match3.design",
                "pieces.geometry",
                "pieces.cover"
            })
    void searchesKnowNoNotationAndNoPublicValue(String search) {
        String family = "dev.bestmove." + search.substring(0, search.indexOf('.'));
        noClasses()
                .that()
                .resideInAPackage("dev.bestmove." + search + "..")
                .should()
                .dependOnClassesThat(
                        JavaClass.Predicates.resideInAnyPackage(family, family + ".text", "dev.bestmove.core.text")
                                .and(DescribedPredicate.not(PUBLIC_ENUM)))
                .check(ALL);
    }

    /** So a new kind of rummy game needs no change in the code that referees games, runs an arena or solves a turn. */
    @Test
    void onlyTheBotsTheReasonsAndTheApiKnowWhichRummyGamesThereAre() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "dev.bestmove.rummy",
                        "dev.bestmove.rummy.games",
                        "dev.bestmove.rummy.bots..",
                        "dev.bestmove.rummy.reasons")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.bestmove.rummy.games")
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
                .haveNameNotMatching(".*\\.(Target|ShortcutTables|OutputChecker)")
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
