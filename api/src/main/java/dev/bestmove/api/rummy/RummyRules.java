package dev.bestmove.api.rummy;

import dev.bestmove.api.operation.Bare;
import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.Hint;
import dev.bestmove.api.operation.NullMatters;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Goal;
import dev.bestmove.rummy.Notation;
import dev.bestmove.rummy.Rules;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Rummy rules in a request or a file. */
public sealed interface RummyRules extends Saved {
    Rules rules();

    @Override
    default void check() {
        rules();
    }

    /** The rules, in the colours of the tiles in a position's texts. */
    default Rules colouredBy(List<Optional<String>> texts) {
        Rules rules = rules();
        return rules.notation() != Notation.TILES
                ? rules
                : rules.withColoursOf(texts.stream().flatMap(Optional::stream).collect(Collectors.joining(" ")));
    }

    /** Names the fields that were changed to no effect, if there are any. */
    default Optional<String> note() {
        return Optional.empty();
    }

    static boolean hasWildCards(Rules rules) {
        return rules.jokers() > 0 || rules.wilds() != Rules.Wilds.JOKERS;
    }

    /** What one piece of the deck is called. */
    static String noun(Rules rules) {
        return rules.notation() == Notation.TILES ? "tile" : "card";
    }

    record Preset(String name) implements RummyRules, Bare {
        @Override
        public Rules rules() {
            return Rules.named(name);
        }
    }

    /** No number means one card of each suit, which still holds when a printed file is given more suits. */
    record SetLimit(Optional<Integer> cards) implements Bare {}

    /** A preset, and the fields to change. A null is refused, since it might be meant to switch a rule off. */
    record Changed(
            Optional<Integer> format,
            @Hint("it names the rules to start from") String preset,
            Optional<String> notation,
            Optional<Integer> suits,
            Optional<Integer> ranks,
            Optional<Integer> copies,
            Optional<Integer> jokers,
            Optional<Integer> shortestRun,
            Optional<Integer> smallestSet,
            Optional<SetLimit> largestSet,
            Optional<Boolean> aceHigh,
            Optional<String> wilds,
            Optional<String> standIns,
            Optional<Integer> handSize,
            Optional<Integer> handLimit,
            Optional<Boolean> meldAll,
            Optional<String> tableUse,
            Optional<String> tableJokers,
            Optional<Integer> opening,
            Optional<Boolean> openingUsesTable,
            Optional<Integer> pureRuns,
            Optional<Boolean> furtherRun,
            Optional<Boolean> pairs,
            Optional<List<Integer>> costs,
            Optional<Integer> wildCost,
            Optional<Integer> cap,
            Optional<Integer> knock,
            Optional<Integer> ginBonus,
            Optional<Integer> bigGinBonus,
            Optional<Integer> undercutBonus,
            Optional<Integer> matchTo,
            Optional<Integer> firstDrop,
            Optional<Integer> laterDrop,
            Optional<String> goal)
            implements RummyRules, NullMatters {
        /** A preset with every field spelled out. */
        public static Changed spelledOut(String preset) {
            Rules rules = Rules.named(preset);
            return new Changed(
                    Optional.of(FORMAT),
                    preset.strip().toLowerCase(Locale.ROOT),
                    Optional.of(Words.name(rules.notation())),
                    Optional.of(rules.suits()),
                    Optional.of(rules.ranks()),
                    Optional.of(rules.copies()),
                    Optional.of(rules.jokers()),
                    Optional.of(rules.shortestRun()),
                    Optional.of(rules.smallestSet()),
                    Optional.of(new SetLimit(Optional.of(rules.largestSet()).filter(cards -> cards != rules.suits()))),
                    Optional.of(rules.aceHigh()),
                    Optional.of(Words.name(rules.wilds())),
                    Optional.of(Words.name(rules.standIns())),
                    Optional.of(rules.handSize()),
                    Optional.of(rules.handLimit()),
                    Optional.of(rules.meldAll()),
                    Optional.of(Words.name(rules.tableUse())),
                    Optional.of(Words.name(rules.tableJokers())),
                    Optional.of(rules.opening()),
                    Optional.of(rules.openingUsesTable()),
                    Optional.of(rules.pureRuns()),
                    Optional.of(rules.furtherRun()),
                    Optional.of(rules.pairs()),
                    Optional.of(rules.costs()),
                    Optional.of(rules.wildCost()),
                    Optional.of(rules.cap()),
                    Optional.of(rules.knock()),
                    Optional.of(rules.ginBonus()),
                    Optional.of(rules.bigGinBonus()),
                    Optional.of(rules.undercutBonus()),
                    Optional.of(rules.matchTo()),
                    Optional.of(rules.firstDrop()),
                    Optional.of(rules.laterDrop()),
                    Optional.of(Words.name(rules.goal())));
        }

        @Override
        public Rules rules() {
            return FieldPath.within("rules", this::build);
        }

        @Override
        public Optional<String> note() {
            return UnusedFields.note(Rules.named(preset), rules());
        }

        private Rules build() {
            Rules start = Rules.named(preset);
            Rules.Builder rules = start.toBuilder();
            notation.ifPresent(name -> rules.notation(Words.choose("notation", name, Notation.values())));
            suits.ifPresent(rules::suits);
            ranks.ifPresent(rules::ranks);
            copies.ifPresent(rules::copies);
            jokers.ifPresent(rules::jokers);
            shortestRun.ifPresent(rules::shortestRun);
            smallestSet.ifPresent(rules::smallestSet);
            largestSet.ifPresent(
                    limit -> rules.largestSet(limit.cards().or(() -> suits).orElse(start.suits())));
            aceHigh.ifPresent(rules::aceHigh);
            wilds.ifPresent(name -> rules.wilds(Words.choose("wilds", name, Rules.Wilds.values())));
            standIns.ifPresent(name -> rules.standIns(Words.choose("standIns", name, Rules.StandIns.values())));
            handSize.ifPresent(rules::handSize);
            handLimit.ifPresent(rules::handLimit);
            meldAll.ifPresent(rules::meldAll);
            tableUse.ifPresent(name -> rules.tableUse(Words.choose("tableUse", name, Rules.TableUse.values())));
            tableJokers.ifPresent(
                    name -> rules.tableJokers(Words.choose("tableJokers", name, Rules.TableJokers.values())));
            opening.ifPresent(rules::opening);
            openingUsesTable.ifPresent(rules::openingUsesTable);
            pureRuns.ifPresent(rules::pureRuns);
            furtherRun.ifPresent(rules::furtherRun);
            pairs.ifPresent(rules::pairs);
            costs.ifPresent(rules::costs);
            wildCost.ifPresent(rules::wildCost);
            cap.ifPresent(rules::cap);
            knock.ifPresent(rules::knock);
            ginBonus.ifPresent(rules::ginBonus);
            bigGinBonus.ifPresent(rules::bigGinBonus);
            undercutBonus.ifPresent(rules::undercutBonus);
            matchTo.ifPresent(rules::matchTo);
            firstDrop.ifPresent(rules::firstDrop);
            laterDrop.ifPresent(rules::laterDrop);
            goal.ifPresent(name -> rules.goal(Words.choose("goal", name, Goal.values())));
            return rules.build();
        }
    }
}
