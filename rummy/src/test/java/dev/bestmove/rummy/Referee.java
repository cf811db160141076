package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Checks that a play is legal, and that its steps lead to it. */
final class Referee {
    private Referee() {}

    static void check(Position position, Play play) {
        String about = Deals.describe(position) + " gave " + play + " by " + play.steps();
        List<Card> hand = new ArrayList<>(play.played());
        hand.addAll(play.left());
        play.discard().ifPresent(hand::add);
        assertThat(hand).as(about).containsExactlyInAnyOrderElementsOf(position.hand());
        List<Card> due = new ArrayList<>(play.played());
        position.table().forEach(meld -> due.addAll(meld.cards()));
        assertThat(play.melds().stream().flatMap(meld -> meld.cards().stream()))
                .as(about)
                .containsExactlyInAnyOrderElementsOf(due);
        assertThat(play.melds()).as(about).allMatch(meld -> isLegal(position, meld));
        if (play.laid() == 0) {
            assertThat(play.melds()).as(about).isEqualTo(position.table());
        }
        List<Meld> own = play.melds().stream()
                .filter(meld -> meld.places().stream().allMatch(Meld.Place::fromHand))
                .toList();
        if (play.laid() > 0 && own.stream().noneMatch(meld -> meld.kind() == Meld.Kind.PAIR)) {
            checkDemands(position, play, own, about);
        }
        replay(position, play, about);
        checkNoCardChangesUnsaid(position, play, about);
    }

    /** Outside a set, a card plays as another only once a step has picked it up and put it down as that. */
    private static void checkNoCardChangesUnsaid(Position position, Play play, String about) {
        Map<Integer, List<String>> groups = new TreeMap<>();
        position.table().forEach(meld -> groups.put(groups.size(), roles(meld.places())));
        Set<Integer> sets = new HashSet<>();
        for (Step step : play.steps()) {
            if (step.action() == Step.Kind.TAKE || step.action() == Step.Kind.ADD) {
                List<String> group = groups.get(step.meld());
                boolean set = sets.contains(step.meld())
                        || step.meld() < position.table().size()
                                && position.table().get(step.meld()).kind() == Meld.Kind.SET;
                if (step.action() == Step.Kind.TAKE) {
                    roles(step.cards()).forEach(group::remove);
                } else {
                    group.addAll(roles(step.cards()));
                }
                List<String> result = roles(step.result());
                if (!set) {
                    assertThat(result).as(about).containsExactlyInAnyOrderElementsOf(group);
                }
            } else if (step.action() == Step.Kind.LAY
                    && step.result().get(0).as().rank()
                            == step.result().get(1).as().rank()) {
                sets.add(step.meld());
            }
            if (step.meld() >= 0) {
                groups.put(step.meld(), roles(step.result()));
            }
        }
        assertThat(groups.values().stream().filter(group -> !group.isEmpty()))
                .as(about)
                .containsExactlyElementsOf(
                        play.melds().stream().map(meld -> roles(meld.places())).toList());
    }

    private static List<String> roles(List<Meld.Place> places) {
        return new ArrayList<>(
                places.stream().map(Meld.Place::toString).sorted().toList());
    }

    private static void checkDemands(Position position, Play play, List<Meld> own, String about) {
        assertThat(own.stream()
                        .filter(meld -> meld.kind() == Meld.Kind.RUN
                                && meld.places().stream()
                                        .allMatch(p -> p.card().equals(p.as()) || !position.isWild(p.card())))
                        .count())
                .as(about)
                .isGreaterThanOrEqualTo(position.rules.meldRules().pureRuns());
        if (!position.problem.options().opened()) {
            assertThat(play.steps().stream()
                            .takeWhile(step -> step.action() == Step.Kind.LAY)
                            .flatMap(step -> step.cards().stream())
                            .mapToInt(place -> position.rules.cost(place.as().rank()))
                            .sum())
                    .as(about)
                    .isGreaterThanOrEqualTo(position.rules.tableRules().opening());
        }
        if (position.rules.meldRules().standIns() == Rules.StandIns.MISSING) {
            assertThat(own.stream()
                            .flatMap(meld -> meld.places().stream())
                            .filter(place -> place.card().isJoker())
                            .map(Meld.Place::as)
                            .toList())
                    .as(about)
                    .doesNotHaveDuplicates()
                    .noneMatch(position.hand()::contains);
        }
    }

    private static boolean isLegal(Position position, Meld meld) {
        Rules rules = position.rules;
        int[] cells = meld.places().stream().mapToInt(place -> place.as().cell).toArray();
        boolean honest = meld.places().stream()
                .allMatch(place -> place.as().suit() < rules.deckRules().suits()
                        && place.as().rank() <= rules.deckRules().ranks()
                        && (position.isWild(place.card())
                                || PositionInternals.face(position, place.card()) == place.as().cell));
        return honest
                && switch (meld.kind()) {
                    case RUN ->
                        cells.length >= rules.meldRules().shortestRun()
                                && cells[0] / 8 + cells.length <= rules.compiled.columns()
                                && IntStream.range(0, cells.length)
                                        .allMatch(i -> cells[i] == rules.compiled.wrap(cells[0] + 8 * i));
                    case SET ->
                        rules.meldRules().smallestSet() > 0
                                && cells.length >= rules.meldRules().smallestSet()
                                && (rules.meldRules().largestSet() == 0
                                        || cells.length <= rules.meldRules().largestSet())
                                && IntStream.of(cells).allMatch(cell -> cell / 8 == cells[0] / 8)
                                && IntStream.of(cells).distinct().count()
                                        == Math.min(
                                                cells.length, rules.deckRules().suits())
                                && meld.cards().stream()
                                                .filter(card -> !position.isWild(card))
                                                .map(card -> PositionInternals.face(position, card))
                                                .distinct()
                                                .count()
                                        == meld.cards().stream()
                                                .filter(card -> !position.isWild(card))
                                                .count();
                    case PAIR -> rules.meldRules().pairs() && cells.length == 2 && cells[0] == cells[1];
                };
    }

    private static void replay(Position position, Play play, String about) {
        List<List<Card>> table = new ArrayList<>();
        position.table().forEach(meld -> table.add(new ArrayList<>(meld.cards())));
        List<Card> held = new ArrayList<>(position.hand());
        for (Step step : play.steps()) {
            List<Card> cards = step.cards().stream().map(Meld.Place::card).toList();
            if (step.action() == Step.Kind.LAY) {
                table.add(new ArrayList<>());
            }
            if (step.action() != Step.Kind.ARRANGE) {
                List<Card> group = step.meld() < 0 ? new ArrayList<>() : table.get(step.meld());
                boolean take = step.action() == Step.Kind.TAKE;
                assertThat(cards).as(about).allMatch((take ? group : held)::remove);
                (take ? held : group).addAll(cards);
            }
            if (step.meld() >= 0) {
                assertThat(step.result().stream().map(Meld.Place::card))
                        .as(about)
                        .containsExactlyInAnyOrderElementsOf(table.get(step.meld()));
            }
        }
        assertThat(held).as(about).containsExactlyInAnyOrderElementsOf(play.left());
        assertThat(table.stream()
                        .filter(group -> !group.isEmpty())
                        .map(Referee::sorted)
                        .toList())
                .as(about)
                .isEqualTo(
                        play.melds().stream().map(meld -> sorted(meld.cards())).toList());
    }

    private static List<String> sorted(List<Card> cards) {
        return cards.stream().map(Card::toString).sorted().toList();
    }
}
